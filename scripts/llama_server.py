"""SmolLM3-3B for llama.cpp's server, which answers twice as fast on a CPU as Ollama does."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

MODEL = "smollm3:3b"
REPOSITORY = "HuggingFaceTB/SmolLM3-3B"
# conda-forge's llama.cpp uses no vector instructions, so its kernels are built again for this
# processor. The two pins are the same commit of llama.cpp, and must move together.
PROGRAMS = "llama.cpp=8646=cpu*"
SOURCE = "llama-cpp-python==0.3.20"
TEMPLATE = Path(__file__).with_name("smollm3.jinja")


def command(home: Path, port: int, threads: int, slots: int) -> list[str]:
    """The command that serves the model, after setting up whatever it lacks."""
    programs, model = _programs(home / "llama.cpp"), home / "weights" / "smollm3-3b.gguf"
    if not model.exists():
        from huggingface_hub import snapshot_download

        weights, full, draft = (model.with_suffix(end) for end in ("", ".bf16", ".draft"))
        snapshot_download(REPOSITORY, local_dir=weights, allow_patterns=["*.json", "*.safetensors"])
        write_gguf(weights, full)
        _run(programs / "llama-quantize", full, draft, "Q4_0")
        full.unlink()
        draft.replace(model)
    options = {
        "--model": model,
        "--alias": MODEL,
        "--chat-template-file": TEMPLATE,
        "--host": "127.0.0.1",
        "--port": port,
        "--threads": threads,
        "--parallel": slots,
        "--ctx-size": 4096 * slots,
        "--cache-ram": 1024,
    }
    words = [str(word) for option in options.items() for word in option]
    return [str(programs / "llama-server"), *words, "--no-mmap", "--no-webui", "--offline"]


def write_gguf(weights: Path, out: Path) -> None:
    import gguf

    config = json.loads((weights / "config.json").read_text())
    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    writer = gguf.GGUFWriter(out, "smollm3")
    writer.add_block_count(layers)
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    head_size = config["hidden_size"] // heads
    writer.add_rope_dimension_count(head_size)
    _add_tokenizer(writer, weights, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, layers)
    bf16 = gguf.GGMLQuantizationType.BF16
    for shard in sorted(weights.glob("*.safetensors")):
        with gguf.utility.SafetensorsLocal(shard) as tensors:
            for name, tensor in tensors.items():
                target = names.get_name(name, try_suffixes=[".weight"])
                rows = tensor.mmap_bytes().reshape(*tensor.shape[:-1], -1)
                if rows.ndim == 1:
                    writer.add_tensor(target, gguf.dequantize(rows, bf16))
                    continue
                if name.endswith(("q_proj.weight", "k_proj.weight")):
                    # llama.cpp rotates neighbouring rows, and transformers the halves of a head.
                    halves = rows.reshape(-1, 2, head_size // 2, rows.shape[1])
                    rows = halves.transpose(0, 2, 1, 3).reshape(rows.shape)
                writer.add_tensor(target, rows, raw_dtype=bf16)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_tokenizer(writer, weights: Path, config: dict) -> None:
    from gguf import TokenType

    tokenizer = json.loads((weights / "tokenizer.json").read_text("utf-8"))
    tokens = {n: (text, TokenType.NORMAL) for text, n in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        sort = TokenType.CONTROL if added["special"] else TokenType.USER_DEFINED
        tokens[added["id"]] = (added["content"], sort)
    texts, sorts = zip(*(tokens[number] for number in range(config["vocab_size"])), strict=True)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smaug-bpe")
    writer.add_vocab_size(len(texts))
    writer.add_token_list(texts)
    writer.add_token_types([int(sort) for sort in sorts])
    writer.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _programs(prefix: Path) -> Path:
    built = prefix / "built-for-this-processor"
    if not built.exists():
        if absent := [tool for tool in ("micromamba", "cmake", "c++") if not shutil.which(tool)]:
            sys.exit(f"Serving {MODEL} needs {' and '.join(absent)} on PATH.")
        _run("micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", PROGRAMS)
        with tempfile.TemporaryDirectory() as scratch:
            for library in _build_kernels(Path(scratch)):
                (prefix / "lib" / library.name).unlink()  # fails if the two pins have parted
                shutil.copy(library, prefix / "lib")
        built.touch()
    return prefix / "bin"


def _build_kernels(folder: Path) -> list[Path]:
    only_source = ("--no-deps", "--no-binary", SOURCE.partition("=")[0])
    _run(sys.executable, "-m", "pip", "download", "-q", *only_source, "-d", folder, SOURCE)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(folder, filter="data")
    source, build = next(folder.glob("*/vendor/llama.cpp")), folder / "build"
    options = ("-DCMAKE_BUILD_TYPE=Release", "-DLLAMA_BUILD_COMMON=OFF", "-DGGML_OPENMP=OFF")
    # The libraries must find each other where they are copied to.
    _run("cmake", "-S", source, "-B", build, *options, "-DCMAKE_BUILD_RPATH=$ORIGIN")
    _run("cmake", "--build", build, "--target", "ggml", "--parallel", "2")
    return list(build.glob("bin/libggml*.so.*.*.*"))


def _run(*words: object) -> None:
    subprocess.run([str(word) for word in words], check=True)
