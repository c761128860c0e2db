//! Reads several exports together, since files of one kind add up and check each other.

use crate::check;
use crate::layout::{Listing, Source};
use crate::ledger::{Doubt, Ledger};
use crate::read::{Style, read_assets};
use crate::{
    Details, Error, Export, Hints, Inspection, JobControl, RecordKind, Takings, limits, squashed,
};
use ridotto_syntax::Diagnostic;
use ridotto_syntax::wording::{grouped, quoted};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// All that some exports hold.
pub struct Records {
    /// How each was read.
    pub inspections: Vec<Inspection>,
    /// One for each kind that they have.
    pub ledgers: Vec<Ledger>,
    /// The machines in their asset lists, under their folded names.
    pub assets: BTreeMap<String, Details>,
    /// The casino that they are of, if they name just one or one was chosen.
    pub property: Option<String>,
}

/// Reads exports to their end.
pub fn read(mut exports: Vec<(Export, Hints)>, control: JobControl) -> Result<Records, Error> {
    let mut kinds: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let (mut inspections, mut assets, mut followed) =
        (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for (place, (export, hints)) in exports.iter_mut().enumerate() {
        let mut book = export.open()?;
        if let Some(listing) = Listing::find(&mut book, hints)? {
            inspections.insert(place, read_assets((&mut book, &listing), hints, &mut assets)?);
            followed.extend(listing.columns.followed);
            continue;
        }
        let source = Source::new(book, hints, control)?;
        kinds.entry(source.layout.kind as usize).or_default().push((place, source));
    }
    check_hints(kinds.values().flatten().map(|(_, source)| source), &followed)?;
    let mut ledgers = Vec::new();
    for files in kinds.into_values() {
        let (places, mut sources): (Vec<_>, Vec<_>) = files.into_iter().unzip();
        let (ledger, own) = read_kind(&mut sources, control)?;
        inspections.extend(places.into_iter().zip(own));
        ledgers.push(ledger);
    }
    let mut named = ledgers.iter().flat_map(|ledger| ledger.properties().concat());
    let titles = ledgers
        .iter()
        .filter(|ledger| ledger.kind == RecordKind::Takings)
        .flat_map(|ledger| &ledger.files);
    let mut titles = titles.map(|file| file.title.clone());
    let property = match named.next() {
        Some(first) => named.all(|other| other == first).then_some(first),
        None => titles.next().filter(|first| titles.all(|other| other == *first)).flatten(),
    };
    Ok(Records { inspections: inspections.into_values().collect(), ledgers, assets, property })
}

/// Reads exports of any kind that has dates and money, for what one casino took.
pub fn read_takings(
    mut exports: Vec<(Export, Hints)>,
    control: JobControl,
) -> Result<(Takings, Vec<Inspection>), Error> {
    exports.iter_mut().for_each(|(_, hints)| hints.for_outlook = true);
    let records = read(exports, control)?;
    records.require_one_property()?;
    let (takings, has_report) = (records.takings()?, records.of(RecordKind::Takings).is_some());
    let mut inspections = records.inspections;
    for Inspection { kind, warnings, .. } in &mut inspections {
        if *kind == RecordKind::TableRatings {
            warnings.push(
                "ratings hold only rated play, so the tables' whole win may be greater".into(),
            );
        }
        if has_report && *kind != RecordKind::Takings {
            warnings.push("only its figures that the takings lack were used".into());
        }
    }
    Ok((takings, inspections))
}

impl Records {
    /// Those of one kind, if there are any.
    pub fn of(&self, kind: RecordKind) -> Option<&Ledger> {
        self.ledgers.iter().find(|ledger| ledger.kind == kind)
    }

    /// What they say that the casino took.
    pub fn takings(&self) -> Result<Takings, Diagnostic> {
        // A report is of the whole casino, where meters and ratings may be of a part.
        let kinds = [RecordKind::Takings, RecordKind::SlotMeters, RecordKind::TableRatings];
        let ledgers: Vec<_> = kinds.into_iter().filter_map(|kind| self.of(kind)).collect();
        Takings::of(&ledgers, self.property.clone())
    }
    /// Fails if they are of several casinos, and none was chosen.
    pub fn require_one_property(&self) -> Result<(), Error> {
        for ledger in &self.ledgers {
            let properties = all_of(&ledger.properties());
            if properties.len() > 1 {
                let cause = format!("the records are of {} properties", properties.len());
                return Err(choose(&ledger.files[0].name, &cause, properties));
            }
        }
        Ok(())
    }
}

fn choose(origin: &str, cause: &str, properties: Vec<String>) -> Error {
    const MOST_LISTED: usize = 60;
    let mut listed: Vec<_> = properties.iter().take(MOST_LISTED).map(|name| quoted(name)).collect();
    listed.extend((properties.len() > MOST_LISTED).then(|| "…".to_owned()));
    let remedy = format!("pick one with `--property NAME`: {}", listed.join(", "));
    Error::SeveralProperties { report: Diagnostic::new(origin, cause, remedy).into(), properties }
}

fn check_hints<'a>(
    sources: impl Iterator<Item = &'a Source<'a>> + Clone,
    followed: &[String],
) -> Result<(), Diagnostic> {
    let tables = || sources.clone().flat_map(|source| source.layout.read_tables());
    let is_idle = |hint: &&String| {
        !followed.contains(hint) && !tables().any(|(.., columns)| columns.followed.contains(hint))
    };
    sources.clone().flat_map(|source| &source.hints.columns).find(is_idle).map_or(Ok(()), |hint| {
        let remedy = "`ridotto inspect FILE` lists a file's columns";
        Err(Diagnostic::new(&format!("--column {hint}"), "no file has such a column", remedy))
    })
}

fn read_kind(
    sources: &mut [Source],
    control: JobControl,
) -> Result<(Ledger, Vec<Inspection>), Error> {
    let mut ledger = Ledger::new(sources[0].layout.kind);
    let tables = sources.iter().flat_map(|source| source.layout.read_tables());
    let most: usize = tables.map(|(_, table, columns)| table.rows * columns.lanes.len()).sum();
    if most > limits::RECORDS || ledger.records.try_reserve_exact(most).is_err() {
        let cause = format!(
            "the files are past the limit of {} records, or of memory",
            grouped(limits::RECORDS as f64, 0)
        );
        return Err(Diagnostic::new(sources[0].book.name, cause, "export less").into());
    }
    let mut places = HashMap::new();
    let styles = sources
        .iter_mut()
        .map(|source| crate::read::read(source, &mut ledger, &mut places, control));
    let styles = styles.collect::<Result<Vec<_>, _>>()?;

    check::whole_files(&mut ledger).map_err(|doubt| locate(doubt, &ledger, sources))?;
    require_records(&mut ledger, sources)?;
    let properties = ledger.properties();
    let chosen = chosen_properties(&mut ledger, &properties, sources)?;
    ledger.keep_only(chosen.as_deref());
    let checked = check::histories(&mut ledger, sources[0].hints.for_outlook);
    let checked = checked.and_then(|beats| ledger.gather_counts(&beats));
    checked.map_err(|doubt| locate(doubt, &ledger, sources))?;

    let inspect = |(file, (source, style)): (usize, (_, &Style))| {
        Inspection::new(
            source,
            (style.dates, style.decimal),
            properties[file].clone(),
            &mut ledger,
            file,
        )
    };
    let inspections = sources.iter().zip(&styles).enumerate().map(inspect).collect();
    Ok((ledger, inspections))
}

fn locate(
    Doubt { table, line, cause, remedy }: Doubt,
    ledger: &Ledger,
    sources: &mut [Source],
) -> Error {
    let table = &ledger.tables[table];
    sources[table.file].fault(table.sheet, line as usize, cause, &remedy)
}

fn require_records(ledger: &mut Ledger, sources: &[Source]) -> Result<(), Diagnostic> {
    let Some((file, source)) = ledger
        .files
        .iter_mut()
        .zip(sources)
        .find(|(file, _)| file.rows == 0 && !file.is_sum_of_others)
    else {
        return Ok(());
    };
    let notes = std::mem::take(&mut file.notes).into_sentences(&source.layout.sheets);
    let why = notes.last().map_or(String::new(), |last| format!(": {last}"));
    let cause = format!("there are no records under the header{why}");
    let fault = Diagnostic::new(source.book.name, cause, "export a period that has some");
    Err(source.layout.tables[source.layout.main].header_row().blame(fault))
}

/// Each file's property that `--property` means, if it was given.
fn chosen_properties<'a>(
    ledger: &mut Ledger,
    properties: &'a [Vec<String>],
    sources: &[Source],
) -> Result<Option<Vec<Option<&'a String>>>, Error> {
    let Some(wanted) = sources.iter().find_map(|source| source.hints.property.as_deref()) else {
        return Ok(None);
    };
    let meant: Vec<_> = properties.iter().map(|own| check::meant_by(wanted, own)).collect();
    let is_unknown =
        meant.iter().all(Vec::is_empty) && properties.iter().any(|own| !own.is_empty());
    if is_unknown || meant.iter().any(|own| own.len() > 1) {
        let cause = format!("{} is not the name of one property", quoted(wanted));
        return Err(choose(sources[0].book.name, &cause, all_of(properties)));
    }
    for (file, Source { book, layout, .. }) in sources.iter().enumerate() {
        let mut titles =
            layout.chosen().take(100).flat_map(|part| layout.titles(part)).chain([book.name]);
        if meant[file].is_empty()
            && !titles.any(|title| squashed(title).contains(&squashed(wanted)))
        {
            let outcome = if properties[file].is_empty() { "read whole" } else { "left out" };
            ledger.files[file]
                .notes
                .say(format!("it names no property {}, and was {outcome}", quoted(wanted)));
        }
    }
    Ok(Some(meant.iter().map(|own| own.first().copied()).collect()))
}

fn all_of(properties: &[Vec<String>]) -> Vec<String> {
    BTreeSet::from_iter(properties.concat()).into_iter().collect()
}
