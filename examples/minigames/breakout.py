"""An ordinary pygame toy, ported by pasting. In examples/, run: backroom play breakout"""

import esper
import pygame

from backroom import Minigame, Stage


class Breakout(esper.Processor):
    """The toy's set-up became `__init__`, and the body of its loop `process`."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.screen = stage.screen((320, 200))  # was pygame.display.set_mode
        self.paddle, self.ball = pygame.FRect(136, 186, 48, 6), pygame.FRect(157, 120, 6, 6)
        self.speed = pygame.Vector2()
        self.bricks = [pygame.Rect(2 + 32 * x, 20 + 10 * y, 28, 8) for x in range(10) for y in range(4)]

    def process(self, dt: float) -> None:
        screen, paddle, ball, speed = self.screen, self.paddle, self.ball, self.speed
        paddle.x += 240 * dt * self.stage.input.direction.x  # was pygame.key.get_pressed
        paddle.clamp_ip(screen.get_rect())
        if not speed and self.stage.input.pressed("space", "left", "right", "pad_a"):  # was a KEYDOWN
            speed.update(70, -120)
        ball.move_ip(speed * dt)
        speed.x = abs(speed.x) if ball.left < 0 else -abs(speed.x) if ball.right > 320 else speed.x
        if ball.top < 0:
            speed.y = abs(speed.y)
        elif ball.colliderect(paddle):
            speed.update(5 * (ball.centerx - paddle.centerx), -abs(speed.y))
        elif (hit := ball.collidelist(self.bricks)) >= 0:
            del self.bricks[hit]
            speed.y *= -1
            self.stage.audio.play("sounds/ui/tick.ogg")
        if ball.top > 200 or not self.bricks:
            self.stage.close(40 - len(self.bricks))  # was running = False

        screen.fill("midnightblue")
        for brick in self.bricks:
            pygame.draw.rect(screen, ("tomato", "orange", "gold", "seagreen")[brick.y // 10 - 2], brick)
        pygame.draw.rect(screen, "white", paddle)
        pygame.draw.ellipse(screen, "white", ball)


MINIGAME = Minigame(
    title="Breakout",
    description="Space serves, and the arrows steer. The result's value is the number of bricks broken.",
    build=lambda stage: stage.world.add_processor(Breakout(stage)),
    realtime=True,
)
