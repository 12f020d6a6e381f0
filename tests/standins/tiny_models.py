"""The study's models with small random weights, saved as the published checkpoints are."""

import string
from pathlib import Path

import torch
import transformers as hf
import yaml
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

# Enough vocabulary that the study's prompts are about as long as under the real tokenizers.
TEXT = (
    "Are these two maps the same? Do they show location, charts depict area. The following image "
    "contains with different styles side by. On left there is a map from VFR dataset and on right "
    "IFR of represent or completely. Try to compare looking at key landmarks features. Carefully "
    "examine images that contain correspond latitude longitude point. It utmost importance you "
    "this correctly. Is an cat dog Question Answer: “Yes” “No” answer"
)
LAYERS = {
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "initializer_range": 0.2,  # large, so that the picture visibly moves the output
}
VISION = LAYERS | {"image_size": 32, "patch_size": 8}
SQUARE = {"height": 32, "width": 32}
REGION_WIDTH = 64


def word_tokenizer():
    words = [word.strip("?.,:“”") for word in TEXT.lower().split()]
    letters = string.ascii_lowercase + string.digits
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters, *"?.,:“”"]
    tokens += [f"##{letter}" for letter in letters]
    return hf.BertTokenizer(vocab={token: n for n, token in enumerate(dict.fromkeys(tokens))})


def byte_tokenizer():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        special_tokens=["<s>", "<pad>", "</s>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    spellings = [space + word for word in ("Yes", "yes", "No", "no") for space in ("", " ")]
    tokenizer.train_from_iterator([TEXT, *spellings], trainer)
    tokenizer.post_processor = processors.TemplateProcessing(
        single="</s> $A", special_tokens=[("</s>", 2)]
    )
    return hf.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, bos_token="</s>", eos_token="</s>", pad_token="<pad>"
    )


def _favour(head, answers):
    """As a trained model does, put most of the probability on yes and no."""
    head.bias.data[answers] += 8


def cropping_processor():
    return hf.CLIPImageProcessorPil(size={"shortest_edge": 32}, crop_size=SQUARE)


def blip2(num_query_tokens=4):
    """With `num_query_tokens=None` the processor adds no image tokens, as old ones do not."""
    images = hf.BlipImageProcessorPil(size=SQUARE)
    processor = hf.Blip2Processor(images, byte_tokenizer(), num_query_tokens=num_query_tokens)
    text = {"model_type": "opt", "vocab_size": len(processor.tokenizer), "init_std": 0.2}
    text |= {"hidden_size": 32, "word_embed_proj_dim": 32, "ffn_dim": 48}
    text |= {"num_hidden_layers": 2, "num_attention_heads": 2}
    config = hf.Blip2Config(
        vision_config=VISION,
        qformer_config=LAYERS | {"encoder_hidden_size": 32, "vocab_size": 8},
        text_config=text,
        num_query_tokens=4,
        image_token_index=processor.tokenizer.convert_tokens_to_ids("<image>"),
        initializer_range=0.2,
    )
    model = hf.Blip2ForConditionalGeneration(config)
    torch.nn.init.normal_(model.query_tokens)
    return model, processor


def vilt():
    tokenizer = word_tokenizer()
    labels = dict(enumerate(["net", "2", "map", "yes", "white", "no"]))
    config = hf.ViltConfig(
        **LAYERS,
        image_size=96,
        vocab_size=len(tokenizer),
        id2label=labels,
        label2id={label: n for n, label in labels.items()},
    )
    model = hf.ViltForQuestionAnswering(config)
    torch.nn.init.normal_(model.vilt.embeddings.position_embeddings, std=0.2)
    return model, hf.ViltProcessor(hf.ViltImageProcessorPil(size={"shortest_edge": 96}), tokenizer)


def lxmert(answers):
    tokenizer = word_tokenizer()
    config = hf.LxmertConfig(
        **{name: value for name, value in LAYERS.items() if name != "num_hidden_layers"},
        vocab_size=len(tokenizer),
        num_qa_labels=answers,
        visual_feat_dim=REGION_WIDTH,
        l_layers=1,
        r_layers=1,
        x_layers=2,
    )
    model = hf.LxmertForQuestionAnswering(config)
    _favour(model.answer_head.logit_fc[-1], [i for i in (425, 1403, 1773, 441) if i < answers])
    return model, tokenizer


def flava():
    """Saved with its pre-training heads, as facebook/flava-full is."""
    tokenizer = word_tokenizer()
    config = hf.FlavaConfig(
        text_config=LAYERS | {"vocab_size": len(tokenizer)},
        image_config=VISION | {"vocab_size": 8},
        multimodal_config=LAYERS,
        image_codebook_config={"hidden_size": 4, "vocab_size": 8, "num_blocks_per_group": 1},
        hidden_size=32,
        projection_dim=16,
        initializer_range=0.2,
    )
    images = hf.FlavaImageProcessorPil(size=SQUARE, crop_size=SQUARE)
    return hf.FlavaForPreTraining(config), hf.FlavaProcessor(images, tokenizer)


def git():
    tokenizer = word_tokenizer()
    config = hf.GitConfig(
        **LAYERS,
        vision_config=VISION,
        vocab_size=len(tokenizer),
        bos_token_id=tokenizer.cls_token_id,
        eos_token_id=tokenizer.sep_token_id,
    )
    model = hf.GitForCausalLM(config)
    _favour(model.output, tokenizer.convert_tokens_to_ids(["yes", "no"]))
    return model, hf.GitProcessor(cropping_processor(), tokenizer)


def clip():
    text = LAYERS | {"vocab_size": 8, "bos_token_id": 0, "eos_token_id": 2}
    config = hf.CLIPConfig(text_config=text, vision_config=VISION, projection_dim=16)
    return hf.CLIPModel(config), cropping_processor()


def detector_weights(stem=2, blocks=(1, 2, 2, 3), proposal_width=8, classes=5):
    """The layout of unc-nlp/frcnn-vg-finetuned, whose sizes are 64, (3, 4, 23, 3), 512, 1600."""
    weights = {}

    def layer(name, *shape, scale=1.0):
        weight = torch.randn(shape)
        weights[f"{name}.weight"] = weight * scale / weight[0].numel() ** 0.5

    def biased(name, *shape, scale=1.0):
        layer(name, *shape, scale=scale)
        weights[f"{name}.bias"] = torch.randn(shape[0]) * 0.1

    def normed(name, outputs, inputs, edge, scale=1.0):
        layer(name, outputs, inputs, edge, edge, scale=scale)
        for part, centre in (("weight", 1), ("bias", 0.3), ("running_mean", 0), ("running_var", 1)):
            weights[f"{name}.norm.{part}"] = centre + torch.rand(outputs) * 0.2
        weights[f"{name}.norm.num_batches_tracked"] = torch.tensor(0)

    normed("backbone.stem.conv1", stem, 3, 7, scale=0.02)
    width = stem
    stages = ("backbone.res2", "backbone.res3", "backbone.res4", "roi_heads.res5")
    for level, (stage, count) in enumerate(zip(stages, blocks, strict=True)):
        neck = stem * 2**level
        normed(f"{stage}.0.shortcut", 4 * neck, width, 1)
        for n in range(count):
            normed(f"{stage}.{n}.conv1", neck, width, 1)
            normed(f"{stage}.{n}.conv2", neck, neck, 3)
            normed(f"{stage}.{n}.conv3", 4 * neck, neck, 1)
            width = 4 * neck
    halves = [
        [size / ratio**0.5 / 2, size * ratio**0.5 / 2]
        for size in (stem * 2**n for n in range(4))
        for ratio in (0.5, 1, 2)
    ]
    anchors = torch.tensor([[-w, -h, w, h] for w, h in halves])
    weights["proposal_generator.anchor_generator.cell_anchors.0"] = anchors * (64 / stem)
    biased("proposal_generator.rpn_head.conv", proposal_width, width // 2, 3, 3)
    biased("proposal_generator.rpn_head.objectness_logits", 12, proposal_width, 1, 1)
    biased("proposal_generator.rpn_head.anchor_deltas", 48, proposal_width, 1, 1, scale=0.2)
    biased("roi_heads.box_predictor.cls_score", classes + 1, width)
    biased("roi_heads.box_predictor.bbox_pred", 4 * classes, width)
    layer("roi_heads.box_predictor.cls_embedding", classes + 1, width // 8)
    biased("roi_heads.box_predictor.fc_attr", width // 4, width + width // 8)
    biased("roi_heads.box_predictor.attr_score", 4, width // 4)
    return weights


def save_detector(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    torch.save(detector_weights(), folder / "pytorch_model.bin")
    settings = {
        "input": {"min_size_test": 192, "max_size_test": 320},
        "rpn": {"pre_nms_topk_test": 600, "post_nms_topk_test": 48},
        "roi_box_head": {"pooler_resolution": 4},
    }
    (folder / "config.yaml").write_text(yaml.safe_dump(settings))
    return folder


BUILDERS = {
    "BLIP-2": blip2,
    "ViLT": vilt,
    "LXMERT-VQA": lambda: lxmert(3129),
    "LXMERT-GQA": lambda: lxmert(1842),
    "FLAVA": flava,
    "GIT": git,
    "CLIP": clip,
}


def save_study_models(folder: Path) -> dict[str, dict]:
    """Save all seven under `folder`; returns ModelSpec settings by the study's name for each."""
    specs = {}
    for name, build in BUILDERS.items():
        torch.manual_seed(0)
        home = folder.absolute() / name.lower()
        for part in build():
            part.save_pretrained(home)
        specs[name] = {"id": str(home), "name": f"tiny random {name}"}
        if name.startswith("LXMERT"):
            detector = save_detector(folder.absolute() / "detector")
            specs[name]["options"] = {"detector": str(detector), "tokenizer": str(home)}
    return specs
