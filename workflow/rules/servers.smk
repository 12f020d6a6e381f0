"""The rules that ask a model, again for models on a chat server.

Such a job only waits, so it claims no core. On a cluster it stays on the login node, which has a
network.
"""


use rule inference as served_inference with:
    wildcard_constraints: model=served(MODELS)
    threads: 0
    resources: gpu=0


use rule sanity as served_sanity with:
    wildcard_constraints: model=served(MODELS)
    threads: 0
    resources: gpu=0


use rule chain_of_thought as served_chain_of_thought with:
    wildcard_constraints: model=served(MODELS)
    threads: 0
    resources: gpu=0


use rule harder_answers as served_harder_answers with:
    wildcard_constraints: model=served(MODELS)
    threads: 0
    resources: gpu=0


use rule replies as served_replies with:
    wildcard_constraints: model=served(ANSWERERS)
    threads: 0
    resources: gpu=0


localrules: served_inference, served_sanity, served_chain_of_thought, served_harder_answers, served_replies


ruleorder: served_inference > inference
ruleorder: served_sanity > sanity
ruleorder: served_chain_of_thought > chain_of_thought
ruleorder: served_harder_answers > harder_answers
ruleorder: served_replies > replies
