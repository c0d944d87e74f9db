CREATE TABLE public.devices (
    id text NOT NULL,
    player_id text NOT NULL,
    token_hash text NOT NULL,
    label text NOT NULL,
    created bigint NOT NULL,
    used bigint NOT NULL,
    token_salt text
);
CREATE TABLE public.games (
    id text NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    invite text NOT NULL,
    seat_count integer NOT NULL,
    layout text NOT NULL,
    rack_size integer NOT NULL,
    time_limit integer,
    deadline bigint,
    record text,
    snapshot text,
    rematch_of text,
    last_message integer NOT NULL,
    created bigint NOT NULL,
    updated bigint NOT NULL,
    lexicon text,
    challenge text,
    clock integer,
    clock_since bigint
);
CREATE TABLE public.heartbeat (
    "time" bigint NOT NULL
);
CREATE TABLE public.links (
    device_id text NOT NULL,
    code_hash text NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE public.messages (
    game_id text NOT NULL,
    number integer NOT NULL,
    seat integer NOT NULL,
    text text NOT NULL,
    sent bigint NOT NULL,
    key text
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    created bigint NOT NULL,
    present_until bigint,
    chat_since bigint DEFAULT 0 NOT NULL,
    chat_count integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    player_id text NOT NULL,
    name text NOT NULL,
    timed_out integer NOT NULL,
    last_read integer NOT NULL,
    muted integer NOT NULL,
    declined integer NOT NULL,
    hidden integer NOT NULL,
    time_used integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.signed_out (
    token_hash text NOT NULL
);
CREATE TABLE public.tileturn_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.tileturn_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
INSERT INTO public.devices VALUES ('caee83118e85c65d5723', 'eb1d2f65c8c93d3d7790', '577310cf81fff6136395a0cb695f76650612be67ccd9c826ac7a66e497f40d3e', 'A device', 1798705906022, 1798705906149, NULL);
INSERT INTO public.devices VALUES ('cf2734e99dcd9c48f7d3', '20ab6c2a51d48708df13', '4576e7129a7940858fa4722083b30084a48096dd29ce87c1dbfe1f5ada77cf91', 'A device', 1798705906095, 1798705906338, NULL);
INSERT INTO public.games VALUES ('1d4abbd4662b7f2054bc', 'over', 13, '8bb0ca39ba1be655070db681dc8f8896', 2, 'tournament', 7, NULL, NULL, '{"format":1,"game":"words","rules":2,"setup":{"seed":"e49bc0be4d63494f01f0","players":[{"name":"Ada"},{"name":"Bo"}],"rack":7,"layout":"tournament","lexicon":"standard-2","challenge":"five","clock":25,"bag":"AEINRSTBCDGHOUKRMPQEOOTNLVEIEPLLEI?EIADATWFEDOAAURTSRYNEINXFASAREZNLTMNJSUUEORA?HYWEVIOIGDTOICAOGEIB","returns":[61,43,8,69,77,5]},"moves":["8H TRNIAE","challenge won","8H COUGH","challenge lost","-","-","-","-","-","- overtime 2 0"],"undone":[],"assisted":false}', '{"board":"................................................................................................................COUGH............................................................................................................","scores":[-27,25],"resigned":[false,false],"toPlay":0,"turn":10,"over":true,"ending":"scoreless"}', NULL, 0, 1798705906222, 1798705907037, 'standard-2', 'five', 25, NULL);
INSERT INTO public.games VALUES ('7704d501167f19e39598', 'waiting', 1, '7396d7bc2a62f7dbacdd98ee0c43a1b7', 2, 'tournament', 7, NULL, NULL, NULL, NULL, '1d4abbd4662b7f2054bc', 0, 1798705907043, 1798705907043, 'standard-2', 'five', 25, NULL);
INSERT INTO public.games VALUES ('3d018bac073b3a0f179c', 'playing', 4, '4025eb4829f327d6cd5bddebb250049c', 2, 'tournament', 7, NULL, 1798708007345, '{"format":1,"game":"words","rules":2,"setup":{"seed":"4e41592a2ef49d0a4190","players":[{"name":"Ada"},{"name":"Bo"}],"rack":7,"layout":"tournament","lexicon":"standard-2","challenge":"double","clock":25,"bag":"AEINRSTBCDGHOUKOJNLEADEOOAUAMNOEZPLIWAREIIGMNEOSIE?DVRETAQFGEOISTAWPIREIVSILCENYTOLEAYUXFTUHBTNRA?RD"},"moves":["8H RETAIN","H8 .UG"],"undone":[],"assisted":false}', '{"board":"................................................................................................................RETAIN.........U..............G..................................................................................","scores":[14,4],"resigned":[false,false],"toPlay":0,"turn":2,"over":false}', NULL, 0, 1798705907083, 1798705907346, 'standard-2', 'double', 25, 1798705907345);
INSERT INTO public.heartbeat VALUES (1798705908935);
INSERT INTO public.players VALUES ('eb1d2f65c8c93d3d7790', 'Ada', 1798705906019, NULL, 0, 0);
INSERT INTO public.players VALUES ('20ab6c2a51d48708df13', 'Bo', 1798705906086, NULL, 0, 0);
INSERT INTO public.seats VALUES ('1d4abbd4662b7f2054bc', 0, 'eb1d2f65c8c93d3d7790', 'Ada', 0, 0, 0, 0, 0, 1590206);
INSERT INTO public.seats VALUES ('1d4abbd4662b7f2054bc', 1, '20ab6c2a51d48708df13', 'Bo', 0, 0, 0, 0, 0, 170);
INSERT INTO public.seats VALUES ('7704d501167f19e39598', 1, 'eb1d2f65c8c93d3d7790', 'Ada', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('3d018bac073b3a0f179c', 0, 'eb1d2f65c8c93d3d7790', 'Ada', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('3d018bac073b3a0f179c', 1, '20ab6c2a51d48708df13', 'Bo', 0, 0, 0, 0, 0, 0);
INSERT INTO public.tileturn_migration VALUES ('001-players-and-games', '2026-12-31T08:31:45.730Z');
INSERT INTO public.tileturn_migration VALUES ('002-sign-in-retries-and-chat-counts', '2026-12-31T08:31:45.736Z');
INSERT INTO public.tileturn_migration VALUES ('003-challenges-and-clocks', '2026-12-31T08:31:45.752Z');
INSERT INTO public.tileturn_migration_lock VALUES ('migration_lock', 0);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_rematch_of_key UNIQUE (rematch_of);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (device_id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_by_game PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_by_key UNIQUE (game_id, seat, key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_by_game PRIMARY KEY (game_id, seat);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_by_player UNIQUE (player_id, game_id);
ALTER TABLE ONLY public.signed_out
    ADD CONSTRAINT signed_out_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.tileturn_migration_lock
    ADD CONSTRAINT tileturn_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tileturn_migration
    ADD CONSTRAINT tileturn_migration_pkey PRIMARY KEY (name);
CREATE INDEX devices_by_player ON public.devices USING btree (player_id);
CREATE INDEX games_by_clock ON public.games USING btree (status, clock);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline);
CREATE INDEX games_by_status ON public.games USING btree (status);
CREATE INDEX players_by_presence ON public.players USING btree (present_until);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_rematch_of_fkey FOREIGN KEY (rematch_of) REFERENCES public.games(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
