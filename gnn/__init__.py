"""Models that read cascades."""

import warnings

# PyTorch Geometric scripts a pooling class on import. No model here uses that class.
warnings.filterwarnings("ignore", r"`torch\.jit\.script` is not supported", FutureWarning)
