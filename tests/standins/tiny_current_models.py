"""Today's image-text families with small random weights. Most of them need torchvision."""

import torch
import transformers as hf
from standins.tiny_chat_models import DECODER, ENDS, TEMPLATE
from standins.tiny_models import LAYERS, SQUARE, VISION, byte_tokenizer

_PIXELS = {"shortest_edge": 256, "longest_edge": 4096}
_SLIDING = {"sliding_window": 8, "layer_types": ["sliding_attention", "full_attention"]}


def _tokenizer(**marks):
    plain = byte_tokenizer()
    return hf.PreTrainedTokenizerFast(
        tokenizer_object=plain.backend_tokenizer,
        **plain.special_tokens_map,
        extra_special_tokens={f"{name}_token": mark for name, mark in marks.items()},
    )


def _template(image):
    return "{{ bos_token }}" + TEMPLATE.replace("<image>", image)


def _text(tokenizer, **settings):
    return DECODER | ENDS | {"vocab_size": len(tokenizer)} | settings


def _qwen(name, vision, video_processor, text=(), **rope):
    tokenizer = _tokenizer(image="<|image_pad|>", video="<|video_pad|>", a="<|vs|>", z="<|ve|>")
    processor = getattr(hf, f"{name}Processor".replace("Moe", ""))(
        hf.Qwen2VLImageProcessor(size=_PIXELS, patch_size=8),
        tokenizer,
        video_processor,
        chat_template=_template("<|vs|><|image_pad|><|ve|>"),
    )
    rope |= {"rope_type": "default", "mrope_section": [2, 1, 1], "rope_theta": 100.0}
    sizes = {"depth": 2, "hidden_size": 32, "intermediate_size": 48, "num_heads": 2}
    config = getattr(hf, f"{name}Config")(
        text_config=_text(tokenizer, rope_parameters=rope, **dict(text)),
        vision_config=sizes | vision | {"patch_size": 8, "out_hidden_size": 32},
        image_token_id=tokenizer.image_token_id,
        video_token_id=tokenizer.video_token_id,
        vision_start_token_id=tokenizer.a_token_id,
        vision_end_token_id=tokenizer.z_token_id,
    )
    return getattr(hf, f"{name}ForConditionalGeneration")(config), processor


def qwen2_5_vl():
    vision = {"window_size": 32, "fullatt_block_indexes": [1], "initializer_range": 0.2}
    return _qwen("Qwen2_5_VL", vision, hf.Qwen2VLVideoProcessor())


def qwen3_vl(name="Qwen3VL", **text):
    vision = {"deepstack_visual_indexes": [0], "num_position_embeddings": 16}
    vision |= {"initializer_range": 0.2}
    return _qwen(name, vision, hf.Qwen3VLVideoProcessor(), text, mrope_interleaved=True)


def qwen3_vl_moe():
    return qwen3_vl("Qwen3VLMoe", num_experts=4, num_experts_per_tok=2, moe_intermediate_size=16)


def gemma3():
    tokenizer = _tokenizer(boi="<boi>", eoi="<eoi>", image="<soft>")
    images = hf.Gemma3ImageProcessor(size=SQUARE)
    processor = hf.Gemma3Processor(images, tokenizer, _template("<boi>"), image_seq_length=4)
    config = hf.Gemma3Config(
        text_config=_text(tokenizer, **_SLIDING),
        vision_config=VISION,
        mm_tokens_per_image=4,
        boi_token_index=tokenizer.boi_token_id,
        eoi_token_index=tokenizer.eoi_token_id,
        image_token_index=tokenizer.image_token_id,
    )
    model = hf.Gemma3ForConditionalGeneration(config)
    torch.nn.init.normal_(model.model.multi_modal_projector.mm_input_projection_weight, std=0.2)
    return model, processor


def gemma4():
    marks = {name: f"<|{name}|>" for name in ("boi", "eoi", "image", "audio", "boa", "eoa")}
    tokenizer = _tokenizer(**marks)
    processor = hf.Gemma4Processor(
        hf.Gemma4AudioFeatureExtractor(),
        hf.Gemma4ImageProcessor(patch_size=4, max_soft_tokens=70, pooling_kernel_size=2),
        tokenizer,
        hf.Gemma4VideoProcessor(),
        chat_template=_template("<|image|>"),
    )
    text = _text(tokenizer, **_SLIDING, global_head_dim=8, use_bidirectional_attention="vision")
    text |= {"vocab_size_per_layer_input": len(tokenizer), "hidden_size_per_layer_input": 8}
    vision = {"num_key_value_heads": 2, "head_dim": 16, "position_embedding_size": 64}
    config = hf.Gemma4Config(
        text_config=text | {"final_logit_softcapping": 5.0},
        vision_config=LAYERS | vision | {"patch_size": 4, "pooling_kernel_size": 2},
        video_token_id=processor.video_token_id,
        **{f"{n}_token_id": getattr(tokenizer, f"{n}_token_id") for n in marks if n != "eoa"},
    )
    return hf.Gemma4ForConditionalGeneration(config), processor


def internvl():
    marks = {"start_image": "<img>", "end_image": "</img>", "context_image": "<IMG_CONTEXT>"}
    tokenizer = _tokenizer(**marks, video="<video>")
    processor = hf.InternVLProcessor(
        hf.GotOcr2ImageProcessor(size=SQUARE),
        tokenizer,
        hf.InternVLVideoProcessor(),
        image_seq_length=4,
        chat_template=_template("<IMG_CONTEXT>\n"),
    )
    config = hf.InternVLConfig(
        text_config=_text(tokenizer, model_type="qwen2"),
        vision_config=VISION,
        image_token_id=tokenizer.context_image_token_id,
        image_seq_length=4,
    )
    return hf.InternVLForConditionalGeneration(config), processor


def llava_onevision():
    tokenizer = _tokenizer(image="<image>", video="<video>")
    grids = [[32, 32], [32, 64], [64, 32], [64, 64]]
    processor = hf.LlavaOnevisionProcessor(
        hf.LlavaOnevisionImageProcessor(size=SQUARE, image_grid_pinpoints=grids),
        tokenizer,
        hf.LlavaOnevisionVideoProcessor(),
        num_image_tokens=16,
        vision_feature_select_strategy="full",
        chat_template=_template("<image>"),
    )
    config = hf.LlavaOnevisionConfig(
        text_config=_text(tokenizer, model_type="qwen2"),
        vision_config=VISION | {"model_type": "siglip_vision_model", "vision_use_head": False},
        image_token_index=tokenizer.image_token_id,
        video_token_index=tokenizer.video_token_id,
        image_grid_pinpoints=grids,
    )
    return hf.LlavaOnevisionForConditionalGeneration(config), processor


def mistral3():
    tokenizer = _tokenizer(image="[IMG]", line="[IMG_BREAK]", end="[IMG_END]")
    images = hf.PixtralImageProcessor(size={"longest_edge": 64}, patch_size=8)
    processor = hf.PixtralProcessor(images, tokenizer, 8, 2, chat_template=_template("[IMG]"))
    config = hf.Mistral3Config(
        text_config=_text(tokenizer, model_type="mistral", sliding_window=None),
        vision_config=VISION | {"model_type": "pixtral", "image_size": 64},
        image_token_index=tokenizer.image_token_id,
    )
    return hf.Mistral3ForConditionalGeneration(config), processor


FAMILIES = {
    builder.__name__: builder
    for builder in (
        *(qwen2_5_vl, qwen3_vl, qwen3_vl_moe, gemma3, gemma4),
        *(internvl, llava_onevision, mistral3),
    )
}
