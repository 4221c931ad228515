"""More Mutation: the cards that it first printed, by house."""
