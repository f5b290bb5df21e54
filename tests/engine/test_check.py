"""Faults that are planted for `check_minigame`, and sound games that it must let pass."""

import esper
import pygame
import pytest

from backroom import CardTable, Minigame
from backroom.cards import DECK, card_codes, parse_cards
from backroom.testing import HeadlessWorld, check_minigame
from looking import layout_faults


def each_frame(step):
    class System(esper.Processor):
        def process(self, dt):
            self.frames += 1
            step(self)

    def build(stage):
        system = stage.world.add_processor(System())
        system.stage, system.frames, system.held = stage, 0, 0

    return build


def after_a_held_second(system):
    system.held = system.held + 1 if system.stage.input.held("j") else 0
    assert system.held < 60, "held"


def while_polled(system):
    assert not pygame.key.get_pressed()[pygame.K_SPACE], "polled"


def on_a_lean(system):
    assert system.stage.input.direction.length() in (0, pytest.approx(1)), "leant"


def after_many_frames(system):
    assert system.frames < 2000, "late"


def on_a_drag(stage):
    def hear(event):
        assert not (event.type == pygame.MOUSEMOTION and event.buttons[0]), "dragged"

    stage.world.on("input", hear)


def counter(load, save):
    def build(stage):
        state = {"score": load(stage.saved or {"score": 0})}
        stage.ui.label(lambda: f"Score: {state['score']}")
        stage.ui.button("More", lambda: state.update(score=state["score"] + 1), key="space", pad="a")
        stage.on_save(lambda: save(state))

    return build


def forgets_its_cards(stage):
    table = stage.world.add_processor(CardTable(stage))
    table.set_zone("row", (640, 200), 600)
    stage.ui.button("Deal", lambda: table.put(DECK[0], "row"), key="space", pad="a", at=(640, 600))
    stage.on_save(lambda: stage.saved or 1)


def saves_only_what_has_landed(stage):
    def deal():
        stage.stake(1)
        table.deal(DECK[0], "row", (0, 0))

    table = stage.world.add_processor(CardTable(stage))
    table.set_zone("row", (640, 200), 600)
    for card in parse_cards(stage.saved or ""):
        table.put(card, "row")
    stage.ui.button("Deal", deal, key="space", pad="a", at=(640, 600), enabled=lambda: not stage.wagers)
    stage.on_leave(lambda: [wager.settle(0) for wager in stage.wagers])
    stage.on_save(lambda: card_codes(table.seen("row")))


def own_sound(loops):
    return lambda stage: pygame.mixer.Sound(buffer=bytes(8000)).play(loops)


def own_music(stage):
    pygame.mixer.music.load(stage.assets.path("sounds/ui/coin.ogg"))
    pygame.mixer.music.play(-1)


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (each_frame(after_a_held_second), "held"),
        (each_frame(while_polled), "polled"),
        (each_frame(on_a_lean), "leant"),
        (each_frame(after_many_frames), "late"),
        (on_a_drag, "dragged"),
        (counter(lambda saved: 0, dict), "drops its state"),
        (counter(lambda saved: 0, lambda state: {"score": 0}), "became 'Score: 0'"),
        (forgets_its_cards, "Two of Hearts"),
        (saves_only_what_has_landed, "last save lacks its cards"),
        (own_sound(-1), "plays on after closing"),
        (own_music, "pygame.mixer.music plays on"),
    ],
)
@pytest.mark.slow(keep=3)
def test_it_finds_a_planted_fault(build, words):
    faults = check_minigame(Minigame("Suspect", build, realtime=True), inputs=400)
    assert words in faults[0]


def chatty(stage):
    message = stage.ui.label("Your move")
    stage.ui.button("Roll", lambda: setattr(message, "text", "The dice clatter"))
    stage.on_save(lambda: stage.saved or 1)


@pytest.mark.parametrize("build", [counter(lambda saved: saved["score"], dict), chatty, own_sound(0)])
@pytest.mark.slow(keep=1)
def test_it_passes_a_whole_resume_a_passing_message_and_a_short_effect(build):
    assert check_minigame(Minigame("Sound", build), inputs=150) == []


def test_it_notes_an_item_that_a_kill_would_return(caplog):
    shooting = Minigame("Shooting", lambda stage: stage.ui.button("Shoot", lambda: stage.spend("arrow")))
    assert check_minigame(shooting, inputs=100) == [] and "it spends items but has no" in caplog.text


def test_a_cost_that_is_refused_in_one_system_leaves_the_others_running(world):
    def build(stage):
        each_frame(lambda system: stage.spend("arrow"))(stage)
        each_frame(lambda system: stage.canvas.text("Still here", (640, 360)))(stage)

    world.open(Minigame("Shooting", build, realtime=True))
    assert "Still here" in world.texts() and "That takes 1 × Arrow" in " ".join(world.texts())


def button(label="Go", **options):
    return lambda stage: stage.ui.button(label, lambda: None, **options)


def both(*builds):
    return lambda stage: [build(stage) for build in builds]


def drawn(draw):
    return each_frame(lambda system: draw(system.stage.canvas, system.frames))


def when(is_so):
    return lambda stage: stage.ui.label(lambda: 1 / (not is_so(stage)))


def only_clicks(stage):
    stage.world.on("input", lambda event: event.type == pygame.MOUSEBUTTONDOWN and stage.close())


def thinks_unsaved(stage):
    stage.ui.button("Stake", lambda: stage.stake(1))
    stage.on_leave(lambda: [wager.settle(0) for wager in stage.wagers])


@pytest.mark.parametrize(
    ("build", "realtime", "words"),
    [
        (when(lambda stage: stage.canvas.is_compact), False, "At 320 × 180, pixel look:\nTraceback"),
        (when(lambda stage: stage.canvas.theme.grid and not stage.canvas.is_compact), False, "360, pixel"),
        (when(lambda stage: stage.count("ruby") > 1), False, "ZeroDivisionError"),
        (button(at=(1500, 300)), False, "The control 'Go' is off the screen"),
        (both(button(at=(640, 300)), button("Top", at=(650, 310))), False, "'Go' is under 'Top'"),
        (button(), True, "No key can reach the control 'Go'"),
        (button(key="m", pad="a"), True, "No key can reach the control 'Go'"),
        (button(key="space"), True, "No pad can reach the control 'Go'"),
        (both(*(button(f"No. {n}", at=(640, 300 + 48 * n)) for n in range(2))), False, "arrows never come"),
        (only_clicks, False, "Only the mouse plays it"),
        (thinks_unsaved, False, "no stage.on_save hook"),
        (drawn(lambda canvas, _: canvas.text("Edge", (1275, 300))), True, "'Edge' leaves the screen"),
        (drawn(lambda canvas, _: canvas.text("Wide " * 9, (640, 300), width=60)), False, "is cut short"),
    ],
)
def test_it_fails_a_game_that_cannot_ship(build, realtime, words):
    faults = check_minigame(Minigame("Suspect", build, realtime=realtime), inputs=30)
    assert words in faults[0]


def flipping(prize, **more):
    def build(stage):
        stage.ui.button("Flip", lambda: stage.stake(5).settle(stage.random.choice([0, prize])))

    return Minigame("Toss", build, **more)


@pytest.mark.slow
def test_it_fails_a_game_for_gold_that_mindless_play_beats():
    [fault] = check_minigame(flipping(100, for_gold=True), inputs=30)
    assert "Flip" in fault
    assert check_minigame(flipping(10, for_gold=True), inputs=30) == []
    assert check_minigame(flipping(100), inputs=30) == []


def words_over(between):
    def draw(canvas, frames):
        canvas.text("Below", (640, 300))
        between(canvas)
        canvas.text("Above", (640, 300))

    return drawn(draw)


@pytest.mark.parametrize(
    ("between", "faults"),
    [
        (lambda canvas: None, ["The text 'Below' overlaps 'Above'."]),
        (lambda canvas: canvas.circle((640, 300), 80, "red", line=3), ["The text 'Below' overlaps 'Above'."]),
        (lambda canvas: canvas.box((540, 250, 200, 100), "panel"), []),
        (lambda canvas: canvas.badge("", (640, 300)), []),
        (lambda canvas: canvas.box(canvas.window, "black", alpha=0.5), []),
    ],
)
def test_words_overlap_unless_something_hides_the_lower_ones(between, faults):
    with HeadlessWorld(size=(640, 360), render=False) as world:
        world.open(Minigame("Words", words_over(between)))
        assert layout_faults(world) == faults


def test_it_passes_words_that_fly_past_a_shadow_and_a_panel_that_scrolls():
    def draw(canvas, frames):
        canvas.text("Score", (642, 302), colour="black")
        canvas.text("Score", (640, 300))
        canvas.text("A long word that flies past", (frames * 14 % 1301, 300))

    flying = Minigame("Flying", both(drawn(draw), button(key="space", pad="a", at=(640, 600))), realtime=True)
    tall = Minigame("Tall", both(*(button(f"Choice {number}") for number in range(9))))
    assert check_minigame(flying, inputs=30) == check_minigame(tall, inputs=30) == []


def test_the_sheet_has_a_row_for_each_look_and_one_for_the_screen_that_failed(tmp_path):
    def rows(build):
        check_minigame(Minigame("Seen", build), inputs=9, sheet=tmp_path / "new/sheet.png")
        sheet = pygame.image.load(tmp_path / "new/sheet.png")
        assert sheet.get_at((328, 210)) != sheet.get_at((0, 0))
        return sheet.height // 390

    assert rows(button()) == 3 and rows(button(at=(1500, 300))) == 1
