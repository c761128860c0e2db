use super::{Database, address};
use crate::queue::{JobId, Lease, Order, Queue, Standing, Worker};
use futures_util::future::join_all;

async fn queue(database: &Database, revision: &str) -> Queue {
    Queue::open(&address(database), revision.into()).await.unwrap()
}

async fn worker(database: &Database, revision: &str) -> Worker {
    queue(database, revision).await.enlist(1).await.unwrap()
}

async fn order(queue: &Queue, recipe: &str, runs: u32) -> (JobId, u64) {
    queue.order(&Order { recipe: recipe.into(), runs, place: 0 }).await.unwrap()
}

async fn make(worker: &Worker, lease: &Lease) {
    let results: Vec<_> = lease.runs.iter().map(|&run| vec![run as u8]).collect();
    worker.settle(lease, &results, None).await.unwrap();
}

const LET_LEASES_LAPSE: &str = "UPDATE ridotto.tasks SET leased_until = now() - interval '1 s'";

#[tokio::test]
async fn racing_workers_make_each_run_once_in_leases_that_shrink() {
    let database = Database::new();
    let queue = queue(&database, "1").await;
    let (job, _) = order(&queue, "a", 200).await;
    let work = async |_| {
        let (worker, mut leases) = (worker(&database, "1").await, Vec::new());
        while let Some(lease) = worker.lease(&[(job, 10)]).await.unwrap() {
            make(&worker, &lease).await;
            leases.push(lease.runs);
        }
        leases
    };
    let mut leases = join_all((0..3).map(work)).await.concat();
    leases.sort();
    assert_eq!((leases[0].len(), leases[leases.len() - 1].len()), (10, 1));
    let mut runs = leases.concat();
    runs.sort();
    assert_eq!(runs, Vec::from_iter(0..200));
    assert_eq!(queue.results(job, 197, 199).await.unwrap(), [[197], [198]]);
    assert_eq!(order(&queue, "a", 150).await, (job, 150));
    assert_eq!(database.sql("SELECT count(*) FROM ridotto.tasks"), "0");
}

#[tokio::test]
async fn a_lapsed_lease_goes_to_another_worker_and_a_late_result_does_no_harm() {
    let database = Database::new();
    let (queue, slow, quick) =
        (queue(&database, "1").await, worker(&database, "1").await, worker(&database, "1").await);
    let (job, _) = order(&queue, "a", 2).await;
    let first = slow.lease(&[]).await.unwrap().unwrap();
    database.sql(LET_LEASES_LAPSE);
    slow.check_in(std::slice::from_ref(&first)).await.unwrap();
    let second = quick.lease(&[]).await.unwrap().unwrap();
    make(&quick, &second).await;
    assert_eq!((&first.runs[..], &second.runs[..]), (&[0][..], &[1][..]));
    assert!(queue.results(job, 0, 2).await.unwrap().is_empty());

    database.sql(LET_LEASES_LAPSE);
    let again = quick.lease(&[]).await.unwrap().unwrap();
    assert_eq!(again, Lease { failed_attempts: 1, ..first.clone() });
    make(&quick, &again).await;
    make(&slow, &first).await;
    assert_eq!(queue.results(job, 0, 2).await.unwrap(), [[0], [1]]);
}

#[tokio::test]
async fn only_a_failure_counts_as_an_attempt_and_a_job_given_up_waits_to_be_ordered_again() {
    let database = Database::new();
    let (queue, worker) = (queue(&database, "1").await, worker(&database, "1").await);
    let (job, _) = order(&queue, "a", 100).await;
    let next = async || worker.lease(&[(job, 3)]).await.unwrap();
    worker.settle(&next().await.unwrap(), &[vec![0]], None).await.unwrap();
    let handed_back = next().await.unwrap();
    assert_eq!(
        handed_back,
        Lease { job, runs: vec![1, 2, 3], failed_attempts: 0, last_failure: None }
    );
    worker.settle(&handed_back, &[], Some("it broke")).await.unwrap();
    let retried =
        Lease { job, runs: vec![1], failed_attempts: 1, last_failure: Some("it broke".into()) };
    assert_eq!(next().await, Some(retried));

    worker.give_up(job, "enough").await.unwrap();
    assert_eq!(next().await, None);
    assert_eq!(queue.standing(job, 1).await.unwrap().failure.unwrap(), "enough");
    assert_eq!(order(&queue, "a", 100).await, (job, 1));
    assert_eq!(next().await, Some(handed_back));
}

#[tokio::test]
async fn a_worker_of_another_revision_takes_nothing() {
    let database = Database::new();
    let (queue, stranger) = (queue(&database, "1").await, worker(&database, "2").await);
    assert_eq!(stranger.check_in(&[]).await, Ok(false));
    let (job, _) = order(&queue, "a", 1).await;
    assert_eq!((stranger.lease(&[]).await, stranger.check_in(&[]).await), (Ok(None), Ok(true)));
    let expected = Standing { failure: None, is_queued: true, workers: 0, other_workers: 1 };
    assert_eq!(queue.standing(job, 0).await, Ok(expected));
}

#[tokio::test]
async fn a_new_study_goes_before_the_rest_of_a_long_one_and_expired_jobs_are_pruned() {
    let database = Database::new();
    let (queue, worker) = (queue(&database, "1").await, worker(&database, "1").await);
    let make_next = async || {
        let lease = worker.lease(&[]).await.unwrap().unwrap();
        make(&worker, &lease).await;
        lease.job
    };
    let (long, _) = order(&queue, "long", 9).await;
    assert_eq!([make_next().await, make_next().await], [long; 2]);
    let (short, _) = order(&queue, "short", 2).await;
    assert_eq!([make_next().await, make_next().await], [short; 2]);

    queue.withdraw(long).await.unwrap();
    queue.release(&[short]).await.unwrap();
    database.sql("UPDATE ridotto.jobs SET expires_at = expires_at - interval '2 hours'");
    while worker.prune().await.unwrap() {}
    assert_eq!(
        database.sql("SELECT recipe FROM ridotto.jobs JOIN ridotto.results ON job = number"),
        "long\nlong"
    );
    assert_eq!(worker.recipe(short).await, Ok(None));
}

#[tokio::test]
async fn a_jobs_number_means_the_same_job_in_any_database() {
    let (here, there) = (Database::new(), Database::new());
    let (here, there) = (queue(&here, "1").await, queue(&there, "1").await);
    let ours = [order(&here, "a", 1).await, order(&here, "b", 1).await];
    let theirs = [order(&there, "b", 1).await, order(&there, "a", 1).await];
    assert!(ours == [theirs[1], theirs[0]] && ours[0] != ours[1]);
}
