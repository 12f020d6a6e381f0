"""Reading a question as a query, or declining it: the rule-assisted system behind `ask`."""
