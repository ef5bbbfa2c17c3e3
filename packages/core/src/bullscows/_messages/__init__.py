"""The one catalogue of messages, in English and Korean, for every frontend."""

from . import errors, game, help

CATALOGUE = game.MESSAGES | errors.MESSAGES | help.MESSAGES
HELP_TOPICS = help.TOPICS
