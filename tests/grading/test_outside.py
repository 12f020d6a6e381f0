"""Agreement on the development halves of other people's text."""

import runpy


def test_the_grader_agrees_with_gs_qa_and_mafand(reference_data, pytestconfig):
    benchmark = runpy.run_path(str(pytestconfig.rootpath / "benchmarks/grader_outside.py"))
    for reader, name, least in [
        ("gs_qa", "gs-qa-replies.csv", 0.97),
        ("mafand", "mafand-numerals.csv", 0.95),
    ]:
        rows = benchmark[reader](reference_data / "outside" / name)
        assert rows.query("half == 'development' and not slip")["agrees"].mean() >= least
