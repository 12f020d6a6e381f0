"""DINOv2. The embedding is the class token after the last norm."""

from cartobench.engine.families import vision


class Adapter(vision.Adapter):
    fast_precision = {"cpu": "bf16", "cuda": "fp16"}  # noqa: RUF012
    transformer = ""

    def speed_up(self) -> None:
        super().speed_up()
        model = self.model
        # The input size never changes, so the position table is resized once, not on each call.
        embeddings, (width, height) = model.embeddings, self.size
        patches = (width // model.config.patch_size) * (height // model.config.patch_size)
        like = embeddings.cls_token.expand(1, 1 + patches, -1)
        positions = embeddings.interpolate_pos_encoding(like, height, width)
        embeddings.interpolate_pos_encoding = lambda *_: positions
        # Only the class token is read, so the last feed-forward block skips the patches.
        model.encoder.layer[-1].mlp.register_forward_pre_hook(lambda _, given: given[0][:, :1])
