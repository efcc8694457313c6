"""PyTorch Geometric. Import it from here, since with torch 2.16 it cannot be imported directly.

PyG 2.8.1 calls `torch.jit.script`, which torch 2.16 removed, on two data classes as it loads. They work as
well unscripted. Delete this file once a release of PyG no longer makes the call.
"""

from unittest.mock import patch

import torch

with patch.object(torch.jit, "script", lambda plain: plain, create=True):
    from torch_geometric.data import Data
    from torch_geometric.nn import GCNConv, SimpleConv, global_mean_pool
    from torch_geometric.nn.conv.gcn_conv import gcn_norm
    from torch_geometric.nn.inits import glorot

__all__ = ["Data", "GCNConv", "SimpleConv", "gcn_norm", "global_mean_pool", "glorot"]
