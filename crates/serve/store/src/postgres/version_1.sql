CREATE TABLE version (number integer NOT NULL);
INSERT INTO version VALUES (0);

-- Numbers for servers and workers. A process takes a new one each time that it starts.
CREATE SEQUENCE processes;

CREATE TABLE servers (
    process bigint PRIMARY KEY,
    seen_at timestamptz NOT NULL
);

CREATE TABLE matches (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id text COLLATE "C" NOT NULL UNIQUE,
    length bigint NOT NULL,
    -- In milliseconds since 1970; null once the match is over.
    wake_at bigint,
    -- The server that wrote it last, or took it over since. It says who works, not who may write.
    keeper bigint NOT NULL,
    listing text
) WITH (fillfactor = 70);
CREATE INDEX unfinished ON matches (wake_at, id) WHERE wake_at IS NOT NULL;
CREATE INDEX listed ON matches (number) WHERE listing IS NOT NULL;

CREATE TABLE entries (
    match bigint NOT NULL,
    place bigint NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (match, place)
);

CREATE TABLE workers (
    process bigint PRIMARY KEY,
    revision text NOT NULL,
    threads integer NOT NULL,
    seen_at timestamptz NOT NULL
);

CREATE TABLE jobs (
    -- A hash of its revision and recipe. So a number never comes to mean another job, even after a
    -- restore, and a worker may remember jobs by it.
    number bigint PRIMARY KEY,
    revision text NOT NULL,
    recipe text NOT NULL,
    failure text,
    expires_at timestamptz NOT NULL
);

-- Runs that are still to be made. Each becomes a row of `results`.
CREATE TABLE tasks (
    job bigint NOT NULL REFERENCES jobs ON DELETE CASCADE,
    run integer NOT NULL,
    revision text NOT NULL,
    -- Its place in its own study. The lowest goes first, so a long study holds up no short one.
    place bigint NOT NULL,
    attempts integer NOT NULL DEFAULT 0,
    last_failure text,
    worker bigint,
    leased_until timestamptz NOT NULL DEFAULT '-infinity',
    PRIMARY KEY (job, run)
);
CREATE INDEX next_task ON tasks (revision, place, job);

CREATE TABLE results (
    job bigint NOT NULL REFERENCES jobs ON DELETE CASCADE,
    run integer NOT NULL,
    result bytea NOT NULL,
    PRIMARY KEY (job, run)
);
