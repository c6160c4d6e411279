-- Operators, their log, and what players send them.

create table ghostlap.operators (
  id uuid primary key,
  -- Only a label. The role belongs to the account.
  email text not null,
  added_ms bigint not null
);

-- It names people by id alone, because nothing in it can ever be erased.
create table ghostlap.log (
  id bigint generated always as identity primary key,
  at_ms bigint not null,
  -- Null when the project's secret key acted.
  operator_id uuid,
  action text not null,
  player_id uuid not null,
  run_id uuid,
  -- The player sees the reason. Only operators see the note.
  reason text not null,
  note text not null default '',
  -- The action that puts things back as they were.
  reversal text,
  undoes bigint unique references ghostlap.log
);

create index log_player on ghostlap.log (player_id, id);

create function ghostlap.refuse_edit() returns trigger language plpgsql set search_path = '' as $$
begin
  raise exception 'ghostlap.log is append-only: % is refused', tg_op;
end $$;

revoke all on function ghostlap.refuse_edit from public;

create trigger append_only before update or delete or truncate on ghostlap.log
for each statement execute function ghostlap.refuse_edit();

-- "Always" holds under session_replication_role = replica too, which switches other triggers off.
alter table ghostlap.log enable always trigger append_only;

-- A player's appeal about their own run, or their report of another's run or name.
create table ghostlap.pleas (
  run_id uuid not null references ghostlap.runs on delete cascade,
  kind text not null check (kind in ('appeal', 'run', 'name')),
  player_id uuid not null,
  text text not null,
  at_ms bigint not null,
  -- The log entry that closed it.
  answered_by bigint,
  primary key (run_id, kind, player_id)
);

create index pleas_player on ghostlap.pleas (player_id);

-- A name that an operator reset, kept so that it can be restored and cannot be chosen again.
create table ghostlap.former_names (
  player_id uuid primary key references ghostlap.players on delete cascade,
  name text not null
);

alter table ghostlap.runs
  add open_appeal boolean not null default false,
  add open_reports integer not null default 0;

-- These two only order the review queue. They are here because its index needs them.
alter table ghostlap.runs
  -- The score that the run would have if all of it counted.
  add claim integer not null generated always as (coalesce((cut ->> 'fullScore')::integer, score)) stored,
  -- 0 keeps a run out of the queue. A ruling settles what the checks found, but not what players send afterwards.
  add urgency integer not null generated always as (least(
    15,
    6 * open_appeal::integer + least(open_reports, 3) + case
      when banned or ruling in ('certified', 'void') then 0
      else suspicion + 4 * (copy_of is not null or ruling is not null)::integer
        + coalesce((cut ->> 'fullScore')::integer > score, false)::integer
    end
  )) stored;

-- All three are partial, so a chunk of an ordinary run writes to none of them.
create index runs_queue on ghostlap.runs (game, day, urgency, (-claim), id) include (claim, ended) where urgency > 0;
create index runs_off_board on ghostlap.runs (game, day, standing, ended, (-score), settled_ms, id)
  where standing <> 'certified';
create index runs_pleas on ghostlap.runs ((-score), settled_ms, id) where open_appeal or open_reports > 0;

create index players_name on ghostlap.players ((lower(name) collate "C"), id);
