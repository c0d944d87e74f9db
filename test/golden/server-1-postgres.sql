CREATE TABLE public.devices (
    id text NOT NULL,
    player_id text NOT NULL,
    token_hash text NOT NULL,
    label text NOT NULL,
    created bigint NOT NULL,
    used bigint NOT NULL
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
    updated bigint NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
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
    present_until bigint
);
CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    player_id text NOT NULL,
    name text NOT NULL,
    timed_out integer NOT NULL,
    last_read integer NOT NULL,
    muted integer NOT NULL,
    hidden integer NOT NULL
);
INSERT INTO public.devices VALUES ('1e48376c38500d53e915', '240c2fcd3262316201f6', '1c4689020b616abb46a5342a6d42a9c2e6a42d3af58dca720b1931885f9b0417', 'A device', 1798271734379, 1798271734379);
INSERT INTO public.devices VALUES ('6afe44544bf10e3e87ab', '5d828c4eda70d8d2cf5f', 'a6a57d0833abbf4d1aaa76b21702126623b49c1dfb70710c7fe8d54f178801e1', 'A device', 1798271734443, 1798271734443);
INSERT INTO public.devices VALUES ('39f6e824b1268363f4ef', '33ceb1c6ef9a1363e076', '7a4dedde71cea556dd101f5480f34e7452c0f9ef1ed97c0124d3ff8218b2f1fb', 'A device', 1798271734460, 1798271734460);
INSERT INTO public.games VALUES ('c63ba60edc5845493a5b', 'over', 11, '53a0a1aca69eba01fc3f3c2d632ad7f6', 3, 'islands', 8, 86400, NULL, '{"format":1,"game":"words","rules":1,"setup":{"seed":"b05e7ff693e4da12829d","players":[{"name":"Ada"},{"name":"Zoë"},{"name":"Cy"}],"rack":8,"layout":"islands","lexicon":"standard-1","bag":"T?TIKPLRSHNQETREETSBEWITRAYIOUNNMMLOSGAIAXADENLONIWGECIAHLUNIUEOE?RYOPOECDSAOAFEETVOFDZJRIAUVRGAEDBI","returns":[16,35,56,52,14,34,64]},"moves":["8F TITLaRK","-EHNQRST","7B WEBSITE","resign 3","6C YAUP","G2 MOLES..NG","resign"],"undone":[],"assisted":false}', '{"board":".....................M..............O..............L..............E..........YAUPS.........WEBSITE............TITLaRK.........N..............G...................................................................................","scores":[117,86,83],"resigned":[true,false,true],"toPlay":1,"turn":7,"over":true,"ending":"resigned"}', NULL, 0, 1798271734484, 1798271735392);
INSERT INTO public.games VALUES ('10956d2317768c2a8dec', 'waiting', 1, '5bdf4166a9213c17993b45765b5b898a', 3, 'islands', 8, 86400, NULL, NULL, NULL, 'c63ba60edc5845493a5b', 0, 1798271735393, 1798271735393);
INSERT INTO public.games VALUES ('e587932870eef891e536', 'playing', 4, 'f8df0c02e2ac4da9af2f8efb30dfe2b6', 2, 'meadow', 7, NULL, NULL, '{"format":1,"game":"words","rules":1,"setup":{"seed":"ce5f1e118c94852dac61","players":[{"name":"Ada"},{"name":"Zoë"}],"rack":7,"layout":"meadow","lexicon":"standard-1","bag":"PRGRFIRNOKTSOROEICITTAADIIYEHIDIOUSN?NOEE?LADOADGAAIQERWBPUMNGEOZIESWMVHLAAUNXTLJFTECELOBTSEAYRVNEEU","returns":[73,12,31,9]},"moves":["8H FRIG","-ORST"],"undone":[],"assisted":false}', '{"board":"................................................................................................................FRIG.............................................................................................................","scores":[16,0],"resigned":[false,false],"toPlay":0,"turn":2,"over":false}', NULL, 2, 1798271735419, 1798271735550);
INSERT INTO public.kysely_migration VALUES ('001-players-and-games', '2026-12-26T07:55:34.235Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.links VALUES ('1e48376c38500d53e915', '2abf4f8e32329adf90665ff0f7d322706138ca074eb6354823937eba26f3b304', 1798272335645);
INSERT INTO public.messages VALUES ('e587932870eef891e536', 1, 1, 'Good luck 🍀', 1798271735580, 'k1');
INSERT INTO public.messages VALUES ('e587932870eef891e536', 2, 1, 'It’s your turn', 1798271735599, NULL);
INSERT INTO public.players VALUES ('240c2fcd3262316201f6', 'Ada', 1798271734371, NULL);
INSERT INTO public.players VALUES ('5d828c4eda70d8d2cf5f', 'Zoë', 1798271734443, NULL);
INSERT INTO public.players VALUES ('33ceb1c6ef9a1363e076', 'Cy', 1798271734460, NULL);
INSERT INTO public.seats VALUES ('c63ba60edc5845493a5b', 1, '5d828c4eda70d8d2cf5f', 'Zoë', 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('c63ba60edc5845493a5b', 2, '33ceb1c6ef9a1363e076', 'Cy', 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('c63ba60edc5845493a5b', 0, '240c2fcd3262316201f6', 'Ada', 1, 0, 0, 0);
INSERT INTO public.seats VALUES ('10956d2317768c2a8dec', 2, '240c2fcd3262316201f6', 'Ada', 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('e587932870eef891e536', 1, '5d828c4eda70d8d2cf5f', 'Zoë', 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('e587932870eef891e536', 0, '240c2fcd3262316201f6', 'Ada', 0, 1, 1, 0);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_rematch_of_key UNIQUE (rematch_of);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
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
CREATE INDEX devices_by_player ON public.devices USING btree (player_id);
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
