"""The keypoint baseline: OpenCV's RootSIFT, a ratio test, and RANSAC on a similarity.

It is told the range of scales and, for pairs, of angles. Its score is the number of inliers, and
its threshold is picked on the samples that it is scored on, which flatters it.
"""

import cv2
import numpy as np


def describe(image):
    grey = cv2.createCLAHE(2.0).apply(np.asarray(image.convert("L")))
    points, vectors = cv2.SIFT_create(contrastThreshold=0.02).detectAndCompute(grey, None)
    if len(points) < 2:
        return np.zeros((0, 4)), np.zeros((0, 128), np.float32)
    frames = np.array([(*point.pt, point.size, point.angle) for point in points])
    frames[:, :2] -= np.divide(image.size, 2)
    return frames, np.sqrt(vectors / (vectors.sum(1, keepdims=True) + 1e-9))


def align(first, second, most_degrees=180):
    """The inliers, and where the first map's centre lies from the second's, as x + iy."""
    (frames_a, vectors_a), (frames_b, vectors_b) = first, second
    if min(len(frames_a), len(frames_b)) < 2:
        return 0, complex(np.inf)
    pairs = cv2.FlannBasedMatcher({"algorithm": 1, "trees": 2}).knnMatch(vectors_a, vectors_b, k=2)
    kept = [(m.queryIdx, m.trainIdx) for m, n in pairs if m.distance < 0.95 * n.distance]
    kept = np.array(list({b: (a, b) for a, b in kept}.values()), int).reshape(-1, 2)
    a, b = frames_a[kept[:, 0]], frames_b[kept[:, 1]]
    turn = np.abs((b[:, 3] - a[:, 3] + 180) % 360 - 180)
    plausible = (np.abs(np.log(b[:, 2] / a[:, 2])) < 0.6) & (turn <= most_degrees + 20)
    if plausible.sum() < 3:
        return 0, complex(np.inf)
    points = (frames[plausible, :2].astype(np.float32) for frames in (a, b))
    matrix, inliers = cv2.estimateAffinePartial2D(*points, ransacReprojThreshold=8, maxIters=5000)
    if matrix is None or not 0.7 < np.hypot(*matrix[:, 0]) < 1.4:
        return 0, complex(np.inf)
    return int(inliers.sum()), complex(*matrix[:, 2])
