//! `ridotto copy-store`

use crate::cli::print::table::whole;
use crate::cli::{Answer, Failure, database, progress};
use ridotto_http::StoreName;
use ridotto_store::{Copied, Error, Postgres, Sqlite, Store, copy};
use ridotto_syntax::Diagnostic;
use serde_json::json;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The store to copy, which keeps its matches: sqlite:PATH [default: matches.db in your data folder]
    #[arg(long, value_name = "STORE")]
    from: Option<String>,
    /// The database to copy it into: postgres://USER:PASSWORD@HOST:PORT/DATABASE
    #[arg(long, value_name = "URL")]
    to: String,
}

pub(in crate::cli) fn execute(Arguments { from, to }: Arguments) -> Result<Answer, Failure> {
    let (address, source) = (database::address("--to", &to)?, open(from.as_deref())?);
    let bar = progress::counter("{human_pos} matches");
    let work = async {
        let target = Postgres::open(&address).await?;
        let copied = copy(&source, &target, || bar.inc(1)).await;
        tokio::join!(source.close(), target.close());
        copied
    };
    let copied =
        tokio::runtime::Runtime::new().map_err(Error::from).and_then(|it| it.block_on(work));
    let Copied { copied, present, differing } =
        copied.map_err(|cause| Failure::database(&address, &cause))?;

    let [new, old] = [copied, present].map(|count| whole(count as f64));
    let mut text = format!("Matches copied to {address}: {new}. Already there: {old}.\n");
    for id in &differing {
        text +=
            &format!("Not copied, since it was played on differently in the two stores: {id}\n");
    }
    let is_complete = differing.is_empty();
    Ok(Answer {
        text,
        json: json!({ "copied": copied, "present": present, "differing": differing }).into(),
        is_complete,
    })
}

fn open(name: Option<&str>) -> Result<Sqlite, Diagnostic> {
    const REMEDY: &str = "give --from sqlite:PATH, with the path of a store";
    let path = match name.map(|name| StoreName::parse("--from", name)) {
        None => StoreName::usual_path()?,
        Some(Ok(StoreName::Sqlite(path))) => path,
        Some(_) => return Err(Diagnostic::new("--from", "this is not an SQLite store", REMEDY)),
    };
    let fault = |cause: String, remedy| Diagnostic::new(&path.display().to_string(), cause, remedy);
    // Opening would make an empty store of a mistyped name.
    if !path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Err(fault("there is no such file, or it is empty".into(), REMEDY));
    }
    Sqlite::open(&path).map_err(|error| {
        let remedy = if error == Error::InUse { "stop that server first" } else { REMEDY };
        fault(format!("the store cannot be opened: {error}"), remedy)
    })
}
