"""Sorts the states of a silent window into a few groups, for `app.speech.window`."""

from pathlib import Path

import numpy as np

from app.models.graph import Weights
from app.models.onnx import open_session

_STATES = 1500
_SILENT_FEATURE = -1.5
_TELLING_LAYERS, _ROUNDS = 3, 10


def write_silence(encoder: Path, file: Path, count: int) -> None:
    """Each state's group, by k-means, and the states with the most typical of a group first."""
    states = _silent_states(encoder)
    # Beginning from the most unlike states gives the few that draw all attention a group.
    seeds, distances = [_STATES - 1], np.full(_STATES, np.inf)
    while len(seeds) < count:
        distances = np.minimum(distances, np.square(states - states[seeds[-1]]).sum(axis=1))
        seeds.append(int(distances.argmax()))
    centres = states[seeds]
    for _ in range(_ROUNDS):
        groups = (np.square(centres).sum(axis=1) - 2 * states @ centres.T).argmin(axis=1)
        for group in np.unique(groups):
            centres[group] = states[groups == group].mean(axis=0)
    np.save(file, [groups, np.square(states - centres[groups]).sum(axis=1).argsort()])


def _silent_states(encoder: Path) -> Weights:
    """As the decoder's last layers see them."""
    session = open_session(encoder, threads=0)
    bands = session.get_inputs()[0].shape[1]
    given = {
        "features": np.full((1, bands, 2 * _STATES), _SILENT_FEATURE, np.float32),
        "positions": np.arange(_STATES),
        "weights": np.zeros(_STATES, np.float32),
    }
    names = [one.name for one in session.get_outputs() if "keys" in one.name][-_TELLING_LAYERS:]
    return np.ascontiguousarray(np.concatenate(session.run(names, given)).reshape(-1, _STATES).T)
