CREATE TABLE public.admissions (
    game_id text NOT NULL,
    player_id text NOT NULL
);
CREATE TABLE public.blocks (
    player_id text NOT NULL,
    blocked_id text NOT NULL,
    created bigint NOT NULL
);
CREATE TABLE public.deletions (
    player_id text NOT NULL
);
CREATE TABLE public.devices (
    id text NOT NULL,
    player_id text NOT NULL,
    token_hash text NOT NULL,
    label text NOT NULL,
    created bigint NOT NULL,
    used bigint NOT NULL,
    token_salt text
);
CREATE TABLE public.entry_codes (
    id text NOT NULL,
    code_hash text NOT NULL,
    note text NOT NULL,
    uses integer NOT NULL,
    used integer DEFAULT 0 NOT NULL,
    created bigint NOT NULL,
    expires bigint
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
    clock_since bigint,
    open_until bigint,
    ratings text
);
CREATE TABLE public.guests (
    game_id text NOT NULL,
    player_id text NOT NULL,
    declined integer DEFAULT 0 NOT NULL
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
CREATE TABLE public.notices (
    game_id text NOT NULL,
    device_id text NOT NULL,
    kind text NOT NULL,
    id text NOT NULL,
    player_id text NOT NULL,
    service text NOT NULL,
    revision integer NOT NULL,
    due bigint NOT NULL,
    tries integer NOT NULL
);
CREATE TABLE public.opponents (
    player_id text NOT NULL,
    opponent_id text NOT NULL,
    played bigint NOT NULL,
    invited bigint DEFAULT 0 NOT NULL,
    invited_count integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.passkey_challenges (
    challenge text NOT NULL,
    player_id text,
    origin text NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE public.passkeys (
    id text NOT NULL,
    player_id text NOT NULL,
    credential_id text NOT NULL,
    public_key text NOT NULL,
    counter bigint NOT NULL,
    site text NOT NULL,
    label text NOT NULL,
    created bigint NOT NULL,
    used bigint
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    created bigint NOT NULL,
    present_until bigint,
    chat_since bigint DEFAULT 0 NOT NULL,
    chat_count integer DEFAULT 0 NOT NULL,
    deleted bigint,
    banned bigint,
    renamed bigint,
    admitted_by text,
    chat_edition integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.push_keys (
    id integer NOT NULL,
    public_key text NOT NULL,
    private_key text NOT NULL
);
CREATE TABLE public.push_subscriptions (
    device_id text NOT NULL,
    player_id text NOT NULL,
    endpoint text NOT NULL,
    service text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    chat integer NOT NULL,
    language text NOT NULL,
    site text
);
CREATE TABLE public.ratings (
    player_id text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL,
    rated bigint NOT NULL,
    settled_until bigint NOT NULL,
    listed integer
);
CREATE TABLE public.recovery_codes (
    code_hash text NOT NULL,
    player_id text NOT NULL,
    created bigint NOT NULL,
    kept integer NOT NULL
);
CREATE TABLE public.reports (
    id text NOT NULL,
    reporter_id text NOT NULL,
    reporter_name text NOT NULL,
    reported_id text NOT NULL,
    reported_name text NOT NULL,
    reason text NOT NULL,
    game_id text,
    game_copy text,
    sent bigint NOT NULL,
    closed bigint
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
INSERT INTO public.admissions VALUES ('98775a34450cd346ca35', 'd1cbc61e04fe13da1099');
INSERT INTO public.blocks VALUES ('98316670d3a95b429dbf', '71a623b5c5e602255011', 1798722334718);
INSERT INTO public.deletions VALUES ('482e88765fb19209d797');
INSERT INTO public.devices VALUES ('5f5af1b3f9f5f23c2e04', '71a623b5c5e602255011', '9683540af0736fd01fb7c05d5cd098d11a951377a26172192c38ab18d0433283', 'A device', 1798722332179, 1798722332179, '22783cce363dc37f9888d4bbbf5e1396');
INSERT INTO public.devices VALUES ('fd3b217fba54b8823dc2', '98316670d3a95b429dbf', 'd5afc27dd5bd716068dcf768ca9f86d998798e3cf30e173e89c41a17940aa9ea', 'A device', 1798722332016, 1798722332287, '83e0c717451fc7b18a5ebf8763f2102a');
INSERT INTO public.devices VALUES ('7cf23f69b2bbf45b1645', '81c80b29e0c20b99e2fd', '1298530c9836bec44beb964fe117442ad87be67bdf150dbb94a0551733c68e6a', 'A device', 1798722332133, 1798722332845, 'c106f84916c216a47e7bc5cbe17c1321');
INSERT INTO public.devices VALUES ('dccac0ca03479e000854', 'd1cbc61e04fe13da1099', 'e3cdce23b5c3de0b6cec54b1b3e3f5ff13e475decd9dc29f72cce5c129e06e0f', 'A device', 1798722334328, 1798722334328, 'a09fc3608d76731fc8958ad2cba414ac');
INSERT INTO public.entry_codes VALUES ('7b36599c37853177c75b', '5f6e3e571e29036606ac30cb8c7d43669fb2bb952d99278d796dd7e20f3ea439', 'Club night', 9, 4, 1798722331813, NULL);
INSERT INTO public.games VALUES ('b6c26cbeea1970c8fa6d', 'over', 5, '6e9ee81af938008eeaa6040538b6ac9c', 2, 'meadow', 7, 86400, NULL, '{"format":1,"game":"words","rules":1,"setup":{"seed":"de26bb279929318cb73d","players":[{"name":"Ada"},{"name":"Bo"}],"rack":7,"layout":"meadow","lexicon":"standard-1","bag":"ERALSIRBEAYIAAEERVSLILMAVYODNKQTTIDCFDUT?ZHOITOINEEROOFG?EWAJINURNAOSTBOILEDNRPGHEOEXMUAEPCINAESWTGU"},"moves":["8H RAILERS","7I ABAYA","resign 2"],"undone":[],"assisted":false}', '{"board":"..................................................................................................ABAYA.........RAILERS..........................................................................................................","scores":[66,43],"resigned":[false,true],"toPlay":0,"turn":3,"over":true,"ending":"resigned"}', NULL, 0, 1798722332809, 1798722333747, NULL, NULL, NULL, NULL, 1799327132798, '[{"rating":1662,"provisional":true,"change":162},{"rating":1338,"provisional":true,"change":-162}]');
INSERT INTO public.games VALUES ('c07d7378164aea2411d3', 'playing', 4, 'c36b5d45a0a1296072ab29e238a10838', 2, 'meadow', 7, 86400, 1798808734147, '{"format":1,"game":"words","rules":1,"setup":{"seed":"2cb3dad633dd0e7ba4a2","players":[{"name":"Ada"},{"name":"Bo"}],"rack":7,"layout":"meadow","lexicon":"standard-1","bag":"TKEROMNCVJAHUPUNTI?UIOEWZVLOLAOGATBS?IPDSULEREAEALEOSFFODWEOQRITETITDHXECIYOIAMAGEIERNGYNBNIRRADNSEA"},"moves":["8H REKNOT","7L JAUP"],"undone":[],"assisted":false}', '{"board":".....................................................................................................JAUP.......REKNOT...........................................................................................................","scores":[22,56],"resigned":[false,false],"toPlay":0,"turn":2,"over":false}', NULL, 1, 1798722333902, 1798722334147, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('98775a34450cd346ca35', 'waiting', 1, '08b5a787a6d4154b7a1db5739894cdb6', 2, 'meadow', 7, 86400, NULL, NULL, NULL, NULL, 0, 1798722334275, 1798722334275, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES ('fab866381b79efee07fc', 'over', 4, '197b77b3571e66b1989e9776a705ce61', 2, 'meadow', 7, 86400, NULL, '{"format":1,"game":"words","rules":1,"setup":{"seed":"02efaba7363451a25a30","players":[{},{"name":"Bo"}],"rack":7,"layout":"meadow","lexicon":"standard-1","bag":"UOQTMMS?ENROOTIKCEEAPNOVEUERJRATOIFNLIDIANONCHUODDIAHRGIBFIARVISBAGETNAEOPREZLY?WSDTYUILTAGEEXLEEAWS"},"moves":["resign"],"undone":[],"assisted":false}', '{"board":".................................................................................................................................................................................................................................","scores":[0,0],"resigned":[true,false],"toPlay":1,"turn":1,"over":true,"ending":"resigned"}', NULL, 1, 1798722334344, 1798722334655, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.guests VALUES ('98775a34450cd346ca35', '81c80b29e0c20b99e2fd', 0);
INSERT INTO public.heartbeat VALUES (1798722335434);
INSERT INTO public.links VALUES ('fd3b217fba54b8823dc2', 'dadf1e59c95d8c3346797701c9a06391cccb5c815271a5a44dab35feebe11e84', 1798722932775);
INSERT INTO public.messages VALUES ('c07d7378164aea2411d3', 1, 1, 'Good luck, Ünï 🦉', 1798722334222, NULL);
INSERT INTO public.messages VALUES ('fab866381b79efee07fc', 1, 0, '', 1798722334487, NULL);
INSERT INTO public.notices VALUES ('c07d7378164aea2411d3', 'fd3b217fba54b8823dc2', 'time', 'a4e955911177fb755027fd3b217fba54b8823dc2time', '98316670d3a95b429dbf', 'https://127.0.0.1:41181', 4, 1798794339147, 0);
INSERT INTO public.opponents VALUES ('81c80b29e0c20b99e2fd', '98316670d3a95b429dbf', 1798722333980, 0, 0);
INSERT INTO public.opponents VALUES ('98316670d3a95b429dbf', '81c80b29e0c20b99e2fd', 1798722333980, 1798722334294, 1);
INSERT INTO public.opponents VALUES ('81c80b29e0c20b99e2fd', '482e88765fb19209d797', 1798722334439, 0, 0);
INSERT INTO public.passkey_challenges VALUES ('Zuye_5hB0N9Fktb4SXZKGHh09KDgpQbYjTZbd55K5oc', '98316670d3a95b429dbf', 'http://localhost:33181', 1798722632751);
INSERT INTO public.passkeys VALUES ('35b303a19da5a57b8185', '98316670d3a95b429dbf', '4NzXiJc088NdnkddYgT3uQ', 'pQECAyYgASFYIDe1vnwhMoxzrIJ1OPDr8QNl0Z1ffz5vIgxTROb-TmlvIlggdxpmrXw4Yc37YU2fCsL8XEnXweghlq9g9J0jalvGenw', 0, 'localhost', 'A phone', 1798722332654, NULL);
INSERT INTO public.players VALUES ('d1cbc61e04fe13da1099', 'Eve', 1798722334317, NULL, 0, 0, NULL, NULL, NULL, '98316670d3a95b429dbf', 0);
INSERT INTO public.players VALUES ('482e88765fb19209d797', '', 1798722332216, NULL, 0, 0, 1798722334573, NULL, NULL, '7b36599c37853177c75b', 0);
INSERT INTO public.players VALUES ('81c80b29e0c20b99e2fd', 'Bo', 1798722332090, NULL, 1798722334213, 1, NULL, NULL, NULL, '7b36599c37853177c75b', 1);
INSERT INTO public.players VALUES ('98316670d3a95b429dbf', 'Ada', 1798722332008, NULL, 0, 0, NULL, NULL, NULL, '7b36599c37853177c75b', 1);
INSERT INTO public.players VALUES ('71a623b5c5e602255011', 'Cy', 1798722332168, NULL, 0, 0, NULL, 1798722335923, 1798722335240, '7b36599c37853177c75b', 0);
INSERT INTO public.push_keys VALUES (1, 'BFjqRA5YZ9Bir4PoyY4WRdA74CKj2SuOtxbHgR6rfR1T8B2ISqHMYYAFhQPzBi7nk82UOTzBqbj7HH0BDeO2Dy0', 'wmVrs7HkYEHtuu-_8LXPe9JqhHZFCfo148c-evmXdyg');
INSERT INTO public.push_subscriptions VALUES ('fd3b217fba54b8823dc2', '98316670d3a95b429dbf', 'https://127.0.0.1:41181/push/4a139e690117da23b077397bea0b6667', 'https://127.0.0.1:41181', 'BCnvSHGO8F8vn1FTbflS96PqIfj7yaJtd3xbIH9z9D2hFQRs1d5k2sIJofFrvej_LOS_4AOHy3hRVQdIhO9rA40', 'Os8599ayCVWjGhkisXDqSQ', 1, 'fr', NULL);
INSERT INTO public.ratings VALUES ('81c80b29e0c20b99e2fd', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1, 1798722333727, 0, 1);
INSERT INTO public.ratings VALUES ('98316670d3a95b429dbf', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 1798722333727, 0, 1);
INSERT INTO public.recovery_codes VALUES ('a68a1a5117eea1c4be695dbbfbcdf3ac0d69247bda800218fc84df2a0e2f90a8', '98316670d3a95b429dbf', 1798722332705, 1);
INSERT INTO public.reports VALUES ('44483274528e6b6caaac', '81c80b29e0c20b99e2fd', 'Bo', '482e88765fb19209d797', 'Di', 'Unkind', 'fab866381b79efee07fc', '{"format":1,"seats":[{"seat":0,"player":"482e88765fb19209d797","name":"Di"},{"seat":1,"player":"81c80b29e0c20b99e2fd","name":"Bo"}],"turns":[],"messages":[{"number":1,"seat":0,"text":"Goodbye","sent":1798722334487}]}', 1798722334555, NULL);
INSERT INTO public.seats VALUES ('b6c26cbeea1970c8fa6d', 0, '98316670d3a95b429dbf', 'Ada', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('b6c26cbeea1970c8fa6d', 1, '81c80b29e0c20b99e2fd', 'Bo', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('c07d7378164aea2411d3', 0, '98316670d3a95b429dbf', 'Ada', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('c07d7378164aea2411d3', 1, '81c80b29e0c20b99e2fd', 'Bo', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('98775a34450cd346ca35', 0, '98316670d3a95b429dbf', 'Ada', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('fab866381b79efee07fc', 1, '81c80b29e0c20b99e2fd', 'Bo', 0, 0, 0, 0, 0, 0);
INSERT INTO public.seats VALUES ('fab866381b79efee07fc', 0, '482e88765fb19209d797', '', 0, 0, 0, 0, 1, 0);
INSERT INTO public.signed_out VALUES ('e46ac507f5d290a9dc47b7e44c1451d6a16cf70530b371c898962a08361afb7f');
INSERT INTO public.tileturn_migration VALUES ('001-players-and-games', '2026-12-31T13:05:30.735Z');
INSERT INTO public.tileturn_migration VALUES ('002-sign-in-retries-and-chat-counts', '2026-12-31T13:05:30.743Z');
INSERT INTO public.tileturn_migration VALUES ('003-challenges-and-clocks', '2026-12-31T13:05:30.755Z');
INSERT INTO public.tileturn_migration VALUES ('004-push', '2026-12-31T13:05:30.803Z');
INSERT INTO public.tileturn_migration VALUES ('005-recovery', '2026-12-31T13:05:30.867Z');
INSERT INTO public.tileturn_migration VALUES ('006-open-games', '2026-12-31T13:05:30.901Z');
INSERT INTO public.tileturn_migration VALUES ('007-ratings', '2026-12-31T13:05:30.926Z');
INSERT INTO public.tileturn_migration VALUES ('008-moderation', '2026-12-31T13:05:31.026Z');
INSERT INTO public.tileturn_migration_lock VALUES ('migration_lock', 0);
ALTER TABLE ONLY public.admissions
    ADD CONSTRAINT admissions_by_game PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_by_player PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.deletions
    ADD CONSTRAINT deletions_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.entry_codes
    ADD CONSTRAINT entry_codes_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.entry_codes
    ADD CONSTRAINT entry_codes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_rematch_of_key UNIQUE (rematch_of);
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT guests_by_game PRIMARY KEY (game_id, player_id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (device_id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_by_game PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_by_key UNIQUE (game_id, seat, key);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_by_game PRIMARY KEY (game_id, device_id, kind);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_id_key UNIQUE (id);
ALTER TABLE ONLY public.opponents
    ADD CONSTRAINT opponents_by_player PRIMARY KEY (player_id, opponent_id);
ALTER TABLE ONLY public.passkey_challenges
    ADD CONSTRAINT passkey_challenges_pkey PRIMARY KEY (challenge);
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_endpoint_key UNIQUE (endpoint);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (device_id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_pkey PRIMARY KEY (code_hash);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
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
CREATE INDEX admissions_by_player ON public.admissions USING btree (player_id);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id, player_id);
CREATE INDEX devices_by_player ON public.devices USING btree (player_id);
CREATE INDEX games_by_clock ON public.games USING btree (status, clock);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline);
CREATE INDEX games_by_opening ON public.games USING btree (status, open_until);
CREATE INDEX games_by_status ON public.games USING btree (status);
CREATE INDEX guests_by_player ON public.guests USING btree (player_id);
CREATE INDEX notices_by_due ON public.notices USING btree (due);
CREATE INDEX opponents_by_opponent ON public.opponents USING btree (opponent_id);
CREATE INDEX passkey_challenges_by_expiry ON public.passkey_challenges USING btree (expires);
CREATE INDEX passkeys_by_player ON public.passkeys USING btree (player_id);
CREATE INDEX players_by_presence ON public.players USING btree (present_until);
CREATE INDEX players_removed ON public.players USING btree (id) WHERE ((deleted IS NOT NULL) OR (banned IS NOT NULL));
CREATE INDEX push_subscriptions_by_player ON public.push_subscriptions USING btree (player_id);
CREATE INDEX ratings_by_rank ON public.ratings USING btree (listed, rating, player_id, settled_until, rated);
CREATE INDEX recovery_codes_by_player ON public.recovery_codes USING btree (player_id);
CREATE INDEX reports_by_reported ON public.reports USING btree (reported_id);
CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter_id);
CREATE INDEX reports_by_time ON public.reports USING btree (sent);
ALTER TABLE ONLY public.admissions
    ADD CONSTRAINT admissions_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.admissions
    ADD CONSTRAINT admissions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deletions
    ADD CONSTRAINT deletions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_rematch_of_fkey FOREIGN KEY (rematch_of) REFERENCES public.games(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT guests_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT guests_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.opponents
    ADD CONSTRAINT opponents_opponent_id_fkey FOREIGN KEY (opponent_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.opponents
    ADD CONSTRAINT opponents_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_device_id_fkey FOREIGN KEY (device_id) REFERENCES public.devices(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.recovery_codes
    ADD CONSTRAINT recovery_codes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reported_id_fkey FOREIGN KEY (reported_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
