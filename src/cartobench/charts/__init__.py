"""Sites, and a VFR and an IFR chart for each."""
