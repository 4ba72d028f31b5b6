"""What is known of English words: their vectors, and how WordNet relates them."""
