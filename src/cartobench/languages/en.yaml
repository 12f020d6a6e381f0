name: English
provenance: model-written

# The words by which the grader reads English. They apply to replies in every language.
# Entries under `phrases` are regular expressions that match whole words, in any case, with or
# without marks; a space matches spaces or a hyphen. "n't" has become " not" before they apply.
grading:
  phrases:
    # Verdicts
    "yes": ["yes", yeah, yep, yup, "y", "true", correct, affirmative, indeed, absolutely, definitely,
      probably, "(most|very) likely", "i (think|believe) so", "that('s| is) (right|correct|true)",
      "(it|they) (is|are|do|does)", "(it )?(appears|seems|looks) so", "(the )?same", match]
    "no": ["no", nope, nah, "n", "false", incorrect, negative, unlikely, not at all, no way,
      "(completely |totally )?different", not the same,
      "(absolutely|definitely|certainly|probably|likely|clearly|unfortunately|afraid) not", "not (really|quite|likely)",
      "i do not (think|believe) so", "that('s| is) (wrong|false|incorrect|not (right|correct|true))",
      "(it|they) (is|are|do|does) not", no match]
    # A verdict whatever follows it, and the words after which "no" is a verdict and not "none".
    plain_verdict: ["yes", yeah, yep, yup, nope]
    clause_opener: [it, they, these, those, this, that, the, there, i, we, both, because, since, as,
      but, they're, it's, not, "(\\w+ ){1,3}(is|are|does|do) not", sir, "no"]
    verdict_lead: [is, be, say, answer, "is a( \\w+)?", it's a, that's a, with a, "lean(ing)?( towards?)?", go with, think, guess, so, then,
      therefore, thus, hence, overall, actually, but, probably, likely, definitely, clearly, well, oh]
    both_verdicts: ["['\"]?yes['\"]? ?(or|and|nor|/) ?(a )?['\"]?no", "no (or|and) yes", "true ?(or|/) ?false"]
    not_a_verdict: ["yes,? i (can|will|understand|see)( help| compare| assist| do)", no doubt, no problem]
    same: ["(same|identical) ((geographic(al)?|general|physical|exact) )?(place|area|location|region|airport|ground|site|spot|terrain)s?",
      "(are|look|be) (not )?(exactly )?(the same|identical|a match)(?= ?[.,;!]|$)",
      "(maps|charts|images|they|two)( do| does)?( not)? (match|align|correspond|overlap)"]
    different: ["(different|distinct|separate|unrelated) ((geographic(al)?|physical) )?(place|area|location|region|airport|site)s?",
      "(maps|charts|images|they|two) (are|look) (not )?(completely |clearly )?different(?= ?[.,;!]|$)"]
    asks_difference: [different, differ]
    asks_sameness: [same, match, identical]
    negation: [not, never, neither, nor, "no", cannot, unlikely]
    supposition: [whether, if, "to (determine|decide|check|see|confirm|tell)", may or may not]

    # How a reply is built
    final_answer: ["final (answer|result|verdict|decision|choice)( is| would be)?",
      "(answer|verdict|conclusion|result|decision|response)\"?(?= ?[:=]| ?- | ?\\n)",
      "(answer|verdict|(correct|right|best|my) (option|choice))( to (the|this|your) question| here)? (is|would be|must be|should be)",
      "i('d| would|'ll| will)? (choose|pick|select|go with)"]
    conclusion: [so, therefore, thus, hence, overall, "in (conclusion|summary|short|total|all)",
      "to (sum up|conclude|summari[sz]e)", consequently, altogether, "(which|that|this) (means|makes|gives|leaves)",
      making, "for a total of", on balance, all things considered]
    correction: [actually, wait, correction, "on (second|closer|further) \\w+", on reflection, "i meant?",
      "looking (again|closer|more closely)", or rather, scratch that]
    discarded: ["(first|initially) (thought|guessed|said|assumed)", "(some|many|people)( would| might)? (say|think)",
      "(might|may) (say|think|guess|expect|assume)", "tempt(ed|ing) to say", such as, for example, e\.g]
    contrast: [but, however, though, although, still, yet, nevertheless, that said]
    refusal: [
      "(cannot|can not|could not|unable to|not able to|impossible to|not possible to|hard to|difficult to|no way to|will not)( be)?( \\w+ly)? (say|tell|determine|answer|provide|give|know|find|found|locate|identify|calculate|compute|confirm|verify|help|assist|access|view|see (the |any |these )?(image|map|picture|chart)|compare|decide|be (sure|certain)|browse|measure|count|pinpoint|do that)\\w*",
      "(do|does|did) not (\\w+ly )?(know|recogni[sz]e|understand)", "i (do|did) not (\\w+ly )?(have|find)",
      "(do|does) not (have|contain|include|hold|list|give|provide|mention|show) (\\w+ ){0,3}(information|data|access|records?|details)",
      "(data|database|dataset|context|table|text) (do|does) not \\w+", "(cannot|can not) (answer|help)",
      "not (\\w+ly )?(sure|certain|aware|familiar)", "no (idea|clue|such \\w+)", unsure, unknown, unclear,
      "(no|not enough|insufficient|lack) (\\w+ ){0,2}(information|data|records?|context|access)",
      "no (official|exact|precise|reliable|definitive) \\w+", "need (more|additional|further) \\w+",
      "not (\\w+ )?in (the|my|our|this) (\\w+ )?(data|database|dataset|records)", "not (available|found|known|specified|listed|provided|mentioned)",
      "(does|do) not (seem to |appear to )?exist", "no (place|location) (\\w+ )?(named|called|by)", fictional,
      "not a (real|known|recogni[sz]ed) \\w+", never heard of, "n/a", "please (provide|specify|clarify)",
      "(could|can) you (please )?(provide|specify|clarify)", "which (one )?do you mean"]
    # Words about the question, which answer nothing, and those of a reply that is still at work.
    restating: ["(the|this|your) question is about", "you (are asking|asked) about"]
    working: ["let( me|'s| us)", step by step, "step \\d", "(first|next)(?=,)", "(i|we) (need|have) to",
      "i('ll| will) (first|now|start|begin)", "to (work|figure) (this|it|that) out",
      "to (determine|answer|find|calculate|decide|estimate)"]
    speaker: [i, as an ai, sorry]
    guess: [probably, likely, maybe, perhaps, "i (think|believe|guess|estimate)", "my (best )?(guess|estimate)",
      "(is|be) (located|situated|in|at|near)"]
    next_turn: [question, q, user, human]
    abbreviation: [approx, appx, est, ca, st, rd, ave, mt, dr, vs, e\.g, i\.e]

    # Choosing between names
    and: [and, "&", vs, versus, as well as]
    or: [or, nor, "or (maybe|perhaps|possibly)", maybe, possibly, perhaps]
    rejects_next: [not, than, instead of, "compared (to|with)", as opposed to, unlike, neither, nor, never,
      "rul(e|es|ing) out", "eliminat(e|es|ing)", except, followed by, beats, ahead of, as far as, "confused with"]
    rejects_last: ["(is|are|does|do|can|would|seems) not(?! (only|far|too far|as far))", cannot,
      "(is|are) (wrong|incorrect|ruled out|unlikely)"]
    beside: [near, close to, next to, not far from, beside, "border(s|ing)",
      "(nearest|closest)( \\w+){0,2} to", "(north|south|east|west)\\w* of", from]
    also_ran: ["(is|lies|comes) (also|nearby|next|second|(a \\w+ |\\w+ly |much )?(farther|further))"]
    asks: [which, what, where, name, tell, find, is it, would]
    near: [nearer, nearest, closer, closest, shorter, shortest, "(not as|not so|less|least) (far|distant)"]
    far: [farther, farthest, further, furthest, "(more|most) distant", longer, longest,
      "(not as|not so|less|least) (near|close)"]
    chosen: ["(is|seems|looks)( like)? (the )?(correct|right|best|answer|one|match)", matches, "best (match|fit)e?s?", wins]
    copula: [is, be, was]
    option: [option, choice, letter, answer, chart, map, image, picture, candidate, point, marker]
    after_letter: [is, and, or, because, since, as, has, was, would, seems, looks, appears, matches, shows,
      fits, does, best, with, lies]
    # Words that may stand beside a name without making it another name.
    common: [a, an, the, it, its, is, was, be, in, at, "on", of, to, by, from, near, and, or, but, so, not,
      "yes", "no", that, thats, this, i, id, im, my, answer, try, visit, go, see, use, probably, likely, maybe,
      perhaps, possibly, definitely, clearly, certainly, actually, just, only, around, about, within, inside,
      between, both, either, neither, while, whereas, since, because, although, though, however, therefore,
      thus, hence, then, well, sure, ok, okay, located, situated, nearest, closest, nearer, closer, option,
      "\\w{4,}ly", chart, map, image, choice, assistant, sorry, hmm, overall, as, if, unlike, than, for, with]
    name_suffix: [lga, lcda, local, government, area, district, state, council, ward, town, "neighbou?rhood",
      ltd, limited, plc, lagos, nigeria]

    # Numbers
    range: [to, or]
    between: [between]
    number_and: [and]  # after a hundred or more
    number_plus: []  # after ten or more
    number_minus: []
    times: []  # between a scale and the multiplier that follows it
    decimal_point: [point]
    and_a_half: [and a half, and one half]
    about: [about, around, approximately, roughly]
    other_unit_first: []
    degrees: ["deg(rees?)?"]
    degrees_first: []
    bearing: [bearing, heading, azimuth, course, direction]
    compass_link: [by]
    from_point: [of, from]
    measured_from: ["(from|relative to)( true| due| magnetic)?"]
    within: ["(in|on) the( far)?"]
    part_of: ["(side|part|end|edge|area|section|corner|half|outskirts|coast|shore)s? of", region, hemisphere]
    slightly: [slightly, somewhat, a bit, a little]
    straight: ["straight( line)?", "as the crow flies", great circle, geodesic, "air(line)? distance", by air,
      "direct(ly)? (line|distance)", aerial]
    detour: [road, roads, "driv(e|ing)", by car, route, "walk(ing)?", round trip, traffic, highway, expressway]
    distance: [distance, apart, away, separated]
    how_many: [how many, number of]
    unit_label: [in]
    total: [total, in all, altogether]
    there_are: ["there (are|is|were)", has, have, contains, "count( is)?", found]
    not_distance_after: ["(per|an|a|each) (hour|degree|second|minute)", "/ ?(h|hr|hour|s|deg|degree)", squared,
      above sea level, "(long|wide|high|tall)(?= ?[.,;]|$)", radius]
    not_distance_before: ["radius( \\w+){0,4}", "r ?=", "(elevation|altitude|height|speed|time)( \\w+){0,2}",
      "degree( of \\w+)? (is|=|≈|equals)( \\w+){0,2}"]
    other_unit: ["(hour|hr|minute|min|second|sec|day|week|month|year|degree)s?", h, am, pm, percent, naira,
      mph, kph, kmh, "sq(uare)?", km2, million people]
    numbered: [hospital, school, church, hotel, market, place, location, point, mile, phase, ward, zone, route, step, block, gate, line, highway,
      "as of( \\w+)?", since, "(out of|of the|of its|among the)", top, "(gpt|grid)"]
    pair: ["(the|these|those|between|any) two"]
    equals: [equals, is equal to]
    bound: [than, under, within]
    remainder: ["others?", more, remain]
    year_lead: [in, of, from, until, till, after, before, by, "(19|20)\\d\\d ?-"]
    none: [none, "no(?= \\w)", "not (\\w+ )?any", not a single, nil]
    not_a_count_after: [of, "(can|could|might|may|should|must|would)"]
    not_a_count_before: [the, this, that, which, "no", any, each, every]

  numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
    ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
    eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70,
    eighty: 80, ninety: 90, a single: 1, half a dozen: 6, half: 0.5, half a: 0.5, half of a: 0.5, a half: 0.5,
    a quarter of a: 0.25, quarter of a: 0.25, a quarter: 0.25, three quarters of a: 0.75, a: 1}
  scales: {dozen: 12, hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
  # Number words that usually mean something else, and those that count only beside a unit.
  doubtful_numbers: [one]
  unit_only_numbers: [a, half, half a, half of a, a half, a quarter, a quarter of a, quarter of a]

  # Kilometres in each unit.
  units: {"kilomet(er|re)s?": 1, "kms?": 1, "klicks?": 1, "met(er|re)s?": 0.001, m: 0.001,
    "nautical miles?": 1.852, "nmi?": 1.852, "(statute )?miles?": 1.609344, mi: 1.609344,
    "f(ee|oo)?t": 0.0003048, "yards?": 0.0009144, "yds?": 0.0009144}

  # Words for an option by its position.
  ordinals: {first: 1, former: 1, second: 2, latter: 2, third: 3, fourth: 4, fifth: 5}

  directions: {north: 0, east: 90, south: 180, west: 270}
  direction_endings: [ern, erly, wards, ward, bound]

  # Words that are read as one another in names and options.
  same_words: {center: centre, rd: road, ave: avenue, saint: st, upper: top, lower: bottom,
    anticlockwise: counterclockwise, degrees: degree, deg: degree}
  # Kinds of place that end a name, and what this language calls each.
  kinds: {market: [], hospital: [], clinic: [], school: [], police station: [], filling station: [petrol station],
    church: [], mosque: [], bank: [], hotel: [], restaurant: [], post office: [], bus stop: [], bridge: []}
