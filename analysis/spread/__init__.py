"""Who spread each claim, who denied it, and how it travelled. docs/analysis.md states the rules."""
