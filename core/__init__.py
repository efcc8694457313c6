"""What every layer shares: settings, the case folder, errors, progress and model plumbing."""
