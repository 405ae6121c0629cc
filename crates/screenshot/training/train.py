"""Trains one of the reader's networks, and writes its weights. `scripts/train-reader` runs it.

Usage: train.py cells|digits EXERCISES EPOCHS OUT

The shapes, the input and the file's format must agree with `src/network.rs` and its callers.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

BATCH = 128
HELD_BACK = 80 * BATCH


@dataclass
class Design:
    side: int
    channels: int
    # The kernel, stride, padding and outputs of each convolution.
    layers: list[tuple[int, int, int, int]]
    prepare: Callable[[Tensor], Tensor]


def contrast(pixels: Tensor) -> Tensor:
    """Each pixel's difference from the middle of its patch, in units of the spread there."""
    difference = pixels - pixels[:, 6:26, 6:26].mean((1, 2), keepdim=True)
    spread = difference[:, 6:26, 6:26].square().mean((1, 2, 3), keepdim=True).sqrt()
    return difference / (spread + 8 + difference.abs() / 3)


DESIGNS = {
    "cells": Design(
        32,
        3,
        [(4, 2, 1, 24), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 48), (4, 1, 0, 64), (1, 1, 0, 14)],
        contrast,
    ),
    "digits": Design(
        16,
        1,
        [(4, 2, 1, 16), (3, 2, 1, 24), (4, 1, 0, 32), (1, 1, 0, 11)],
        lambda pixels: pixels / 255,
    ),
}


def build(design: Design) -> nn.Sequential:
    network, inputs = nn.Sequential(), design.channels
    for kernel, stride, padding, outputs in design.layers:
        network.append(nn.Conv2d(inputs, outputs, kernel, stride, padding))
        network.extend([nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)])
        inputs = outputs
    return network[:-2].to(memory_format=torch.channels_last)


def score(network: nn.Module, design: Design, records: np.ndarray) -> tuple[Tensor, Tensor]:
    """The network's answers, and the right classes."""
    batch = torch.from_numpy(records)
    pixels = batch[:, 1:].float().view(-1, design.side, design.side, design.channels)
    answers = network(design.prepare(pixels).permute(0, 3, 1, 2))
    return answers.flatten(1), batch[:, 0].long()


def train(network: nn.Module, design: Design, records: np.ndarray, epochs: int) -> None:
    steps, random = (len(records) - HELD_BACK) // BATCH, np.random.default_rng(0)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, epochs * steps, pct_start=0.1)
    for epoch in range(epochs):
        network.train()
        for batch in HELD_BACK + random.permutation(steps * BATCH).reshape(steps, BATCH):
            optimiser.zero_grad()
            nn.functional.cross_entropy(*score(network, design, records[batch])).backward()
            optimiser.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            answers, classes = score(network, design, np.array(records[:HELD_BACK]))
        is_right = (answers.argmax(1) == classes).float()
        shares = " ".join(f"{is_right[classes == it].mean():.3f}" for it in classes.unique())
        print(f"epoch {epoch + 1}, right in each class: {shares}", flush=True)


def export(network: nn.Sequential) -> bytes:
    """For each layer: a scale and a bias for each output, then the weights in one byte each."""
    parts = []
    for start in range(0, len(network), 3):
        layer = network[start]
        if start + 1 < len(network):
            layer = nn.utils.fuse_conv_bn_eval(layer, network[start + 1])
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        parts += [scales, layer.bias.detach(), (weights / scales).round().to(torch.int8)]
    return b"".join(part.numpy().tobytes() for part in parts)


def main(name: str, exercises: str, epochs: str, out: str) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    design = DESIGNS[name]
    records = np.memmap(exercises, mode="r").reshape(-1, 1 + design.side**2 * design.channels)
    network = build(design)
    train(network, design, records, int(epochs))
    Path(out).write_bytes(export(network))


if __name__ == "__main__":
    main(*sys.argv[1:])
