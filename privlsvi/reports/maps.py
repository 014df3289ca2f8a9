"""A policy on a mesh, as maps of its most likely action."""

import numpy as np

from privlsvi.core.policy import Policy
from privlsvi.reports.cells import Named, joined
from privlsvi.reports.drawing import Panel, Regions

_PIXELS = 200


def mesh_panels(policy: Policy, row_name: Named) -> list[Panel]:
    """At three steps, for a mesh that uses two coordinates. The colour is paler where the action is less sure."""
    mesh = policy.mesh
    assert mesh is not None and policy.actions is not None
    across, up = (axis for axis, count in enumerate(mesh.counts) if count > 1)
    points = np.zeros((_PIXELS, _PIXELS, len(mesh.counts)))
    points[..., across] = np.linspace(*mesh.bounds[across], _PIXELS)
    points[..., up] = np.linspace(*mesh.bounds[up], _PIXELS)[:, None]
    points = points.reshape(_PIXELS, _PIXELS, *mesh.shape)
    extent = (*mesh.bounds[across], *mesh.bounds[up])
    horizon = len(policy.actions)
    panels = []
    for h in sorted({0, horizon // 4, horizon // 2}):
        probabilities = policy.probabilities(h, points)
        names = [f"action {action}" for action in range(probabilities.shape[-1])]
        regions = Regions(extent, policy(h, points), names, probabilities.max(axis=-1))
        title = joined(row_name, f"step {h}")
        panels.append(Panel(title, f"coordinate {across}", f"coordinate {up}", regions=regions))
    return panels
