"""Prints the seconds that the peer's script takes, warm, for log-mel frames, and from the files to frame scores in
PyTorch and in ONNX Runtime. The frames are made once, and their time counts in both.

Usage: time_detection.py CLIP AUDIO..., with the reference data's peers/ on PYTHONPATH. CLIP only warms it up.
"""

import io
import sys
import time
from collections.abc import Callable

import onnxruntime
import pytorch_cbrnn as peer
import torch


def onnx_runner(model: torch.nn.Module) -> Callable[[torch.Tensor], object]:
    graph = io.BytesIO()
    example = torch.zeros(peer.BATCH, 40, peer.CHUNK)
    torch.onnx.export(model, example, graph, dynamo=False, input_names=["mel"], dynamic_axes={"mel": [0]})
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(graph.getvalue(), options)
    return lambda mel: session.run(None, {"mel": mel.contiguous().numpy()})


def seconds_for(paths: list[str], runners: list[Callable[[torch.Tensor], object]]) -> list[float]:
    start = time.perf_counter()
    frames = [peer.log_mel(path) for path in paths]
    seconds = [time.perf_counter() - start]
    for run in runners:
        start = time.perf_counter()
        with torch.inference_mode():
            for recording in frames:
                for batch in peer.chunks(recording, -1).split(peer.BATCH):
                    run(batch)
        seconds.append(seconds[0] + time.perf_counter() - start)
    return seconds


def main() -> None:
    model = peer.Cbrnn(11).eval()
    runners = [model, onnx_runner(model)]
    seconds_for(sys.argv[1:2], runners)
    print(*(f"{seconds:.2f}" for seconds in seconds_for(sys.argv[2:], runners)))


if __name__ == "__main__":
    main()
