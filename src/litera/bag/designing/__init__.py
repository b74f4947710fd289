"""From words, texts and games to letter frequencies, and from those to a bag and its report."""
