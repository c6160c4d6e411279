-- TypeScript decides and SQL stores: there is no threshold, gate or clock here. Times are milliseconds since 1970.
-- The Data API does not expose this schema, and only its owner may use it.
create schema ghostlap;
revoke all on schema ghostlap from public;

create table ghostlap.days (
  game text not null,
  day integer not null,
  rules integer not null,
  seed bigint not null,
  thresholds jsonb not null,
  primary key (game, day)
);

-- A deleted account keeps a nameless row, so that its runs stay on the boards and its last token can start nothing.
create table ghostlap.players (
  id uuid primary key,
  name text not null,
  colour text not null,
  banned boolean not null default false,
  deleted boolean not null default false
);

create table ghostlap.runs (
  id uuid primary key,
  player_id uuid not null references ghostlap.players,
  attempt uuid not null,
  started_ms bigint not null,
  -- When it ended, or its last chunk so far.
  settled_ms bigint not null,
  day integer not null,
  -- Every write raises it, and names the version that it read.
  version integer not null default 0,

  -- The verdict so far.
  score integer not null default 0,
  ticks integer not null default 0,
  counted_ticks integer not null default 0,
  suspicion integer not null default 0,
  -- How long before the start another account on its network had given up early and fetched a ghost.
  scouted_ms integer,
  copy_of uuid,

  -- Operators' decisions. No chunk writes them.
  tail_accepted boolean not null default false,
  banned boolean not null default false,
  ruling text check (ruling in ('certified', 'held', 'void')),

  game text not null,
  ending text check (ending in ('game', 'final', 'pause', 'gave_up')),
  cut jsonb,
  signals jsonb,
  -- The evidence, as functions/api/store/packing.ts lays it out.
  inputs bytea not null,
  stamps bytea not null,

  ended boolean not null generated always as (ending is not null) stored,
  standing text not null generated always as (
    case
      when banned then 'void'
      when ruling is not null then ruling
      when copy_of is not null then 'held'
      else 'certified'
    end
  ) stored,

  unique (player_id, game, day),
  foreign key (game, day) references ghostlap.days,
  check (counted_ticks between 0 and ticks)
);

create index runs_board on ghostlap.runs (game, day, ended, (-score), settled_ms, id) where standing = 'certified';

-- The condition is always true, and keeps the index for queries that repeat it. Statistics never know of a new day, so
-- the planner would otherwise take any index that starts with the day to be as good as a player's, and scan the day.
create index runs_archive on ghostlap.runs (game, day, id) where version >= 0;

-- How many certified runs have each score, so that a rank is a sum over scores and not a count of runs. Unfinished
-- runs are counted apart, and readers add them in once the day has closed: closing writes nothing.
-- A score can have several rows, and one of them can be negative: only their sum means anything.
create table ghostlap.tallies (
  game text not null,
  day integer not null,
  ended boolean not null,
  score integer not null,
  part bigint generated always as identity,
  runs integer not null,
  primary key (game, day, ended, score, part)
) with (fillfactor = 50);

-- It takes a row that no other write holds, or adds one. So runs with one score never queue for each other's commits,
-- nothing here can deadlock, and a score has no more rows than it has had writers at once.
create function ghostlap.add_to_tally(run ghostlap.runs, change integer) returns void
language plpgsql set search_path = '' as $$
begin
  update ghostlap.tallies set runs = runs + change
  where (game, day, ended, score) = (run.game, run.day, run.ended, run.score) and part = (
    select part from ghostlap.tallies where (game, day, ended, score) = (run.game, run.day, run.ended, run.score)
    limit 1 for update skip locked
  );
  if not found then
    insert into ghostlap.tallies (game, day, ended, score, runs) values (run.game, run.day, run.ended, run.score, change);
  end if;
end $$;

create function ghostlap.keep_tallies() returns trigger language plpgsql set search_path = '' as $$
begin
  if (old.game, old.day, old.ended, old.score, old.standing) = (new.game, new.day, new.ended, new.score, new.standing)
  then
    return null;
  end if;
  if old.standing = 'certified' then perform ghostlap.add_to_tally(old, -1); end if;
  if new.standing = 'certified' then perform ghostlap.add_to_tally(new, 1); end if;
  return null;
end $$;

revoke all on function ghostlap.add_to_tally, ghostlap.keep_tallies from public;

create trigger keep_tallies after insert or update or delete on ghostlap.runs
for each row execute function ghostlap.keep_tallies();

create table ghostlap.refusals (
  game text not null,
  day integer not null,
  cause text not null,
  count integer not null,
  primary key (game, day, cause)
);

-- The tables from here on matter only while their day is open, and are swept afterwards.

-- The first run to send each fingerprinted stretch of inputs.
create table ghostlap.prints (
  print bigint not null,
  run_id uuid not null,
  day integer not null,
  primary key (day, print)
);

-- Addresses and emails are stored only as hashes under their day's key.
create table ghostlap.day_keys (
  day integer primary key,
  key text not null
);

-- When a network last fetched a ghost for an account that had given up early.
create table ghostlap.scouts (
  day integer not null,
  game text not null,
  network text not null,
  at_ms bigint not null,
  primary key (day, game, network)
);

-- The account that each email played with. It outlasts that account, and a change of its email.
create table ghostlap.spent_emails (
  day integer not null,
  game text not null,
  email text not null,
  player_id uuid not null,
  primary key (day, game, email)
);

create unlogged table ghostlap.rate_limits (
  day integer not null,
  subject text not null,
  window_end_ms bigint not null,
  hits integer not null,
  primary key (day, subject)
);
