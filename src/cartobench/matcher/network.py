"""Two convolutional towers, one for each style, and the correlation of their features."""

from typing import NamedTuple

import torch
from scipy.fft import next_fast_len
from torch import Tensor, nn
from torch.nn.functional import glu
from torch.nn.utils import fuse_conv_bn_eval

from cartobench.engine.runtime import has_bf16

STEM_WIDTH, WIDTH, FEATURES = 24, 48, 16
DILATIONS = (1, 1, 2, 1)
#: Scales sums of feature products to log-likelihood ratios of a size that trains well.
EVIDENCE_SCALE = 0.02


class Features(NamedTuple):
    fine: Tensor  # a vector for each cell
    coarse: Tensor  # one for each 2x2 cells, which bears a rougher alignment


class _Layer(nn.Module):
    def __init__(self, given: int, made: int, kernel: int, stride: int = 1, dilation: int = 1):
        super().__init__()
        padding = (kernel - 1) // 2 * dilation
        self.conv = nn.Conv2d(given, made, kernel, stride, padding, dilation, bias=False)
        self.norm: nn.Module = nn.BatchNorm2d(made)

    def forward(self, x: Tensor) -> Tensor:
        return torch.relu_(self.norm(self.conv(x)))


class Tower(nn.Module):
    """Maps a batch of halved images, in 0..1, to features. Gates silence one style's clutter."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(_Layer(3, STEM_WIDTH, 4, 2), _Layer(STEM_WIDTH, WIDTH, 4, 2))
        self.blocks = nn.ModuleList(_Layer(WIDTH, WIDTH, 3, dilation=d) for d in DILATIONS)
        self.head = nn.Conv2d(WIDTH, 2 * FEATURES, 1)
        self.coarse_head = nn.Conv2d(WIDTH, 2 * FEATURES, 4, 2, 1)
        for head in self.head, self.coarse_head:
            head.weight.data[:FEATURES] *= 0.2
            nn.init.zeros_(head.get_parameter("bias"))

    def forward(self, images: Tensor) -> Features:
        reduced = has_bf16(images.device.type)
        dtype = torch.bfloat16 if reduced else torch.float32
        x = ((images - 0.75) * 4).to(dtype, memory_format=torch.channels_last)
        with torch.autocast(images.device.type, torch.bfloat16, reduced):
            x = self.stem(x)
            for block in self.blocks:
                x = x + block(x)
            heads = self.head(x), self.coarse_head(x)
        plain = torch.contiguous_format
        return Features(*(glu(head.to(torch.float32, memory_format=plain), 1) for head in heads))


class Towers(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = Tower(), Tower()

    def freeze(self) -> None:
        """Fold each batch norm into its convolution. There is no training after this."""
        self.eval()
        for layer in list(self.modules()):
            if isinstance(layer, _Layer) and isinstance(layer.norm, nn.BatchNorm2d):
                layer.conv, layer.norm = fuse_conv_bn_eval(layer.conv, layer.norm), nn.Identity()
        self.requires_grad_(False)


def correlate(a: Tensor, b: Tensor, reach: int) -> tuple[Tensor, Tensor, Tensor]:
    """The evidence that the centre of `a` lies at each offset from the centre of `b`.

    Takes (..., features, rows, columns), broadcast together. Returns (..., down, right), and the
    offsets in cells along those two axes, which stay within `reach`.
    """
    lags, offsets, size = [], [], []
    for of_a, of_b in zip(a.shape[-2:], b.shape[-2:], strict=True):
        centred = (of_b - of_a) / 2
        lag = torch.arange(1 - of_a, of_b)
        lags.append(lag[(lag - centred).abs() <= reach])
        offsets.append(lags[-1] - centred)
        unwrapped = min((of_a + of_b + 1) // 2 + reach, of_a + of_b)
        size.append(next_fast_len(max(unwrapped, of_a, of_b), real=True))
    spectrum = (torch.fft.rfft2(a, size).conj() * torch.fft.rfft2(b, size)).sum(-3)
    down, right = (lag.to(a.device, non_blocking=True) for lag in lags)
    surface = torch.fft.irfft2(spectrum, size)[..., down, :][..., right]
    return surface * EVIDENCE_SCALE, offsets[0], offsets[1]
