"""Squads before and after results: no effect counts twice, and none is lost."""


def training_points(mover):
    return {club.id: club.training_points for club in mover.league().current.state.clubs.values()}


def test_squads_after_results_keep_the_records_and_count_nothing_twice(mover):
    mover.take(mover.results_csv(played=2))
    records = {path: text for path, text in mover.files().items() if path.endswith("results.yaml")}
    mover.take(mover.squads_csv(), what="squads")
    assert records.items() <= mover.files().items()
    assert (mover.league().season.file.squads_as_of, mover.calendar()[-1]) == ("league-02", "summer")
    assert set(training_points(mover).values()) == {0}
    mover.take(mover.results_csv(played=3))
    assert training_points(mover) == {"aalbrueck": 150, "baerwalde": 150, "duenenried": 100, "koege": 100}
    assert "nothing was changed" in mover.take(mover.squads_csv(), what="squads").out


def test_either_order_gives_the_same_league(mover):
    mover.take(mover.results_csv(played=2))
    mover.take(mover.squads_csv(), what="squads")
    results_first = mover.league().history
    mover.root = mover.outside / "other"
    for club in mover.clubs:
        mover.take(mover.squads_csv(mover.squads([club])), what="squads")
    assert "nothing was changed" in mover.take(mover.squads_csv(), what="squads").out
    mover.take(mover.results_csv(played=2))
    assert mover.league().history == results_first


def test_squads_alone_are_a_league_that_can_play(mover):
    mover.take(mover.squads_csv(), what="squads")
    mover.run("autoplay", "--matchdays", 1)
    assert len(mover.scores()) == 2


def test_squads_from_the_start_earn_their_tp(mover):
    mover.take(mover.results_csv(played=1))
    mover.take(mover.squads_csv(), "--as-of", "start", what="squads")
    assert sum(training_points(mover).values()) == 500


def test_squads_of_different_days_are_refused(mover):
    mover.take(mover.results_csv(played=1))
    first = mover.take(mover.squads_csv(mover.squads(mover.clubs[:3])), what="squads")
    assert "Still without a squad: Dünenried" in first.out
    mover.take(mover.results_csv(played=2))
    assert "is older than league-02" in mover.refuses(
        mover.squads_csv(mover.squads(mover.clubs[3:])), what="squads"
    )


def test_all_squads_anew_hold_from_today_even_if_one_is_unchanged(mover):
    mover.take(mover.results_csv(played=1))
    mover.take(mover.squads_csv(), what="squads")
    mover.take(mover.results_csv(played=2))
    rows = mover.squads()
    rows[0][4] = 6
    mover.take(mover.squads_csv(rows), what="squads")
    assert mover.league().season.file.squads_as_of == "league-02"


def test_a_squad_that_has_played_changes_only_by_correction(mover):
    mover.take(mover.squads_csv(), what="squads")
    mover.run("autoplay", "--matchdays", 1)
    rows = mover.squads()
    rows[0][4] = 9
    assert "only a correction" in mover.refuses(mover.squads_csv(rows), what="squads")


def test_faults_name_their_rows(mover):
    mover.take(mover.results_csv(played=1))
    assert "did you mean “Bärwalde”" in mover.refuses(
        mover.squads_csv(mover.squads(["Bärwald"])), what="squads"
    )
    rows = mover.squads()
    rows[1][1], rows[4][4] = 1, 11
    lines = mover.refuses(mover.squads_csv(rows), what="squads").splitlines()
    assert [(line.split()[0], line.split()[-1]) for line in lines] == [
        ("in.csv:3:", "(III.1)"),
        ("in.csv:6:", "(III.1)"),
    ]


def test_squads_may_come_in_a_later_season(mover):
    mover.take(mover.results_csv())
    mover.run("season", "next")
    mover.take(mover.squads_csv(), what="squads")
    mover.run("autoplay", "--matchdays", 2)
    assert (mover.league().season.id, len(mover.scores())) == ("02", 2)


def test_every_field_of_a_player_comes_back_from_the_template(mover):
    mover.take(mover.results_csv(played=1))
    season = mover.root / "seasons/01/season.yaml"
    abilities = "rules: {abilities: {quick: {name: Quick}, calm: {name: Calm}}}\n"
    season.write_text(season.read_text(encoding="utf-8") + abilities, encoding="utf-8")
    mover.take('club,no,name,pos,strength,age,ceiling,abilities\nKøge,1,Ott,V/M,11,20,12,"quick, calm"\n')
    player = mover.league().current.state.clubs["koege"].players[0]
    assert (player.ceiling, set(player.abilities)) == (12, {"quick", "calm"})
    mover.run("import", "template")
    assert "nothing was changed" in mover.run("import", "workbook", "moving-in.xlsx").out


def test_a_calendar_without_a_winter_break_is_named_whatever_the_rules_on_money(mover):
    mover.take(mover.results_csv(played=1))
    assert "united gm add-break" in mover.take(mover.squads_csv(), "--money", "off", what="squads").out
    mover.run("gm", "add-break", "--break", "winter", "--after", "league-03")
    assert "winter" in mover.calendar()
