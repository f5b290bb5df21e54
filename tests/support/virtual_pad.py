"""A gamepad that SDL itself makes, so that its events take the real path."""

import contextlib
import ctypes
import sys

import pygame
import pytest


@contextlib.contextmanager
def virtual_pad(pilot, mapping=None, triggers=()):
    """`mapping` is what SDL's database says of it, such as "a:b0,x:b3". The axes in `triggers` rest at -1."""
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        pygame.joystick.init()
    index = sdl.SDL_JoystickAttachVirtual(0, 6, 17, 1)
    stick = pygame.joystick.Joystick(index)
    if mapping:
        sdl.SDL_GameControllerAddMapping(f"{stick.get_guid()},Test pad,{mapping},".encode())
    pad = _Pad(sdl, ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(stick.get_instance_id())), pilot)
    for axis in triggers:
        sdl.SDL_JoystickSetVirtualAxis(pad.handle, axis, ctypes.c_int16(-32768))
    pad.send()
    try:
        yield pad
    finally:
        sdl.SDL_JoystickDetachVirtual(index)
        pygame.joystick.quit()


class _Pad:
    def __init__(self, sdl, handle, pilot):
        self.sdl, self.handle, self.pilot = sdl, handle, pilot

    def send(self):
        self.pilot.send(*pygame.event.get())

    def button(self, number, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handle, number, down)
        self.send()

    def tap(self, number):
        self.button(number, 1)
        self.button(number, 0)
        self.pilot.wait_idle()

    def axis(self, number, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handle, number, ctypes.c_int16(int(value * 32767)))
        self.send()

    def hat(self, mask):
        self.sdl.SDL_JoystickSetVirtualHat(self.handle, 0, mask)
        self.send()
