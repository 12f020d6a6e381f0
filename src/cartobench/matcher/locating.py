"""Finding where a map with no coordinates lies on a georeferenced reference."""

import math
from dataclasses import dataclass

import numpy as np
import torch
from PIL import Image
from scipy.special import expit, logsumexp
from torch import Tensor

from cartobench.charts.mercator import px_per_km, to_pixels, world_px
from cartobench.charts.mosaic import Box
from cartobench.charts.quality import is_bare_ink
from cartobench.errors import UserError
from cartobench.images import on_white
from cartobench.matcher.matching import TrainedMatcher
from cartobench.matcher.network import Tower
from cartobench.matcher.pixels import CELL_PX, SMALLEST_PX, as_tensor, halved
from cartobench.matcher.reference import WINDOW_PX, Reference
from cartobench.matcher.scan import Patch, Scan
from cartobench.matcher.search import Pose, Search, fit
from cartobench.matcher.sources import Source

#: A larger map is searched for by a patch of this size, then fitted on ever more of it.
PATCH_PX, LARGEST_FIT_PX = 720, 2880
#: Poses this far apart, in radians or log scale, are separate chances of a false match.
DISTINCT_WARP = 0.025
#: Evidence counts for this share of its worth in `match`, as a wide search meets rarer look-alikes.
#: Each rival pose counts many times over, as rivals show what chance can do on this reference.
#: All were chosen on development charts.
DISCOUNT, BIAS, RIVALS = 0.8, 3.0, 10.0
#: A map placed wrongly costs far more than one not found.
FOUND_ABOVE = 0.98


@dataclass(frozen=True)
class Placement:
    """A point x + iy from the map's centre lies at centre + turn * (x + iy) in the world."""

    probability: float
    centre: complex
    turn: complex
    one_style: bool

    @property
    def found(self) -> bool:
        return self.probability > FOUND_ABOVE


class Locator:
    def __init__(
        self,
        matcher: TrainedMatcher,
        source: Source,
        scales: tuple[float, float],
        near: tuple[float, float, float] | None,
    ) -> None:
        """`scales` bound a map's pixels per trained pixel; `near` is (lat, lon, radius_km)."""
        self._matcher, self._source = matcher, source
        self._resize = 1 / math.sqrt(scales[0] * scales[1])
        spread = math.log(scales[1] / scales[0]) / 2
        self._log_scales = (-spread, spread)
        self._boxes = _boxes_to_search(source, near)
        self._references: dict[Tower, Reference] = {}
        self._sample = self._sample_of_reference()

    @torch.inference_mode()
    def locate(self, image: Image.Image, name: object) -> Placement:
        pixels, opaque = self._at_trained_scale(image, name)
        for_map, for_reference, one_style = self._matcher.towers_for(pixels, self._sample)
        if for_reference not in self._references:
            self._references[for_reference] = Reference(self._source, for_reference, self._boxes)
        reference, scan = self._references[for_reference], Scan(for_map, pixels, opaque)
        patches = scan.patches(PATCH_PX)
        warps = 2 * math.pi / DISTINCT_WARP * max(1, 2 * self._log_scales[1] / DISTINCT_WARP)
        hypotheses = len(patches) * warps * reference.area_px / CELL_PX**2
        best = Placement(0.0, 0, 1, one_style)
        slope = min(DISCOUNT * self._matcher.decision.slope, 1)  # a likelihood ratio's full worth
        for patch in patches:
            poses = Search(scan, patch, reference, self._log_scales).best_poses()
            if poses and (chance := probability(poses, hypotheses, slope)) >= best.probability:
                sure = chance > FOUND_ABOVE
                pose = _grown(scan, patch, reference, poses[0]) if sure else poses[0]
                turn = complex(np.exp(pose.warp))
                centre = pose.centre - turn * patch.centre
                best = Placement(chance, centre, turn * self._resize, one_style)
            if best.found:
                break
        return best

    def _at_trained_scale(self, image: Image.Image, name: object) -> tuple[Tensor, Tensor]:
        """The halved map, and how opaque each of its pixels is."""
        if min(image.size) * self._resize < SMALLEST_PX:
            raise UserError(
                f"{name} is {image.width}x{image.height} px, which is under {SMALLEST_PX} px an "
                "edge at the matcher's scale."
            )
        pixels = halved(on_white(image), self._resize)
        if image.mode != "RGBA" or is_bare_ink(np.asarray(image.getchannel("A")) > 0):
            return pixels, torch.ones(pixels.shape[1:])
        return pixels, halved(image.getchannel("A"), self._resize)[0] / 255

    def _sample_of_reference(self) -> Tensor:
        """Some of the reference's pixels, by which to tell its style."""
        pixels = []
        for left, top, right, bottom in sorted(self._boxes)[:: -(-len(self._boxes) // 6)]:
            x, y, half = (left + right) / 2, (top + bottom) / 2, WINDOW_PX / 2
            picture = as_tensor(self._source.window((x - half, y - half, x + half, y + half), 512))
            pixels.append(picture[:3, picture[3] == 255])
        return torch.cat([*pixels, torch.full((3, 1), 255)], 1)[:, None]


def probability(poses: list[Pose], hypotheses: float, slope: float) -> float:
    """That the first pose is right, where half of all maps lie somewhere on the reference."""
    first, *rivals = (slope * pose.evidence + BIAS - math.log(hypotheses) for pose in poses)
    return float(expit(first - logsumexp([0, *np.add(rivals, math.log(RIVALS))])))


def _grown(scan: Scan, patch: Patch, reference: Reference, pose: Pose) -> Pose:
    while patch.edge_px < min(scan.size_px.max() + 2 * abs(patch.centre), LARGEST_FIT_PX):
        patch = Patch(patch.centre, 2 * patch.edge_px)
        pose = fit(scan, patch, reference, pose)
    return pose


def _boxes_to_search(source: Source, near: tuple[float, float, float] | None) -> list[Box]:
    if near is None:
        if not source.extents:
            raise UserError(f"{source.name} has no edge, so give a rough place with --near.")
        return source.extents
    lat, lon, radius_km = near
    x, y = map(float, to_pixels(lat, lon, source.scale))
    half, world = radius_km * float(px_per_km(lat, source.scale)), world_px(source.scale)
    if not source.extents:
        return [(x - half, y - half, x + half, y + half)]
    parts = [
        (max(left, at - half), max(top, y - half), min(right, at + half), min(bottom, y + half))
        for left, top, right, bottom in source.extents
        for at in (x - world, x, x + world)
    ]
    if inside := [box for box in parts if box[0] < box[2] and box[1] < box[3]]:
        return inside
    raise UserError(f"{source.name} has no map within {radius_km:g} km of {lat:g}, {lon:g}.")
