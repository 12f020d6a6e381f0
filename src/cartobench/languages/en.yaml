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
      making, leaving, "for a total of", on balance, all things considered]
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
    # Where nothing can be answered, these decline too; where a count is asked, the last means 0.
    denial: ["no (\\w+ )?(place|result|entry|entries|match|matches|listing|mention|way)s?", "nothing (\\w+ )?(named|called|match\\w*)"]
    there_is_no: ["there('s| is) no", "(has|have|found|lists) no"]
    finds_none: ["not (find|list|show|contain|include|return) any(?! (\\w+ )?(information|data|record|detail))"]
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

questions:
  closed_book: >-
    The question is about {region}. Distances are in a straight line.
    Answer in one short sentence. If you do not know, say so.
  no_answer: That is not in the data.
  phrases: {area: administrative area, lga: local government area}
  # Singular, plural, then other right answers to "What is X?". Only these kinds are asked about.
  kinds:
    market: [market, markets, marketplace]
    health facility: [health facility, health facilities, hospital, clinic, health centre, maternity]
    hospital: [hospital, hospitals, clinic, health centre, health facility, maternity, medical centre]
    school: [school, schools, college, university, academy, seminary, polytechnic]
    police station: [police station, police stations, police post]
    filling station: [filling station, filling stations, petrol station, gas station, fuel station]
    fire station: [fire station, fire stations]
    post office: [post office, post offices]
    church: [church, churches, cathedral, chapel]
    mosque: [mosque, mosques, masjid]
    bank: [bank, banks]
    hotel: [hotel, hotels, guest house]
    restaurant: [restaurant, restaurants, eatery]
    pharmacy: [pharmacy, pharmacies, chemist]
    factory: [factory, factories, industrial site]
    government building: [government building, government buildings, government office]
    bus stop: [bus stop, bus stops]
    motor park: [motor park, motor parks, bus terminal]
    plaza: [plaza, plazas, mall, shopping centre, supermarket]
    farm: [farm, farms]
  templates:
    locate:
      formal: ["What is located at {point}?", "Which place lies at the coordinates {point}?"]
      casual: ["whats at {point}"]
    coordinates:
      formal: ["What are the coordinates of {origin} in {notation}?", "Give the position of {origin} in {notation}."]
      casual: ["coords for {origin} in {notation} pls"]
    distance:
      formal: ["How far is {target} from {origin}?", "What is the distance between {origin} and {target}?"]
      casual: ["{origin} to {target}, how far"]
    direction:
      formal: ["In which direction is {target} from {origin}?", "From {origin}, in which direction does {target} lie?"]
      casual: ["which way is {target} from {origin}"]
    nearer:
      formal: ["Between {target} and {third}, which is nearer to {origin}?", "Which is nearer to {origin}, {target} or {third}?"]
      casual: ["{target} or {third}, which ones closer to {origin}"]
    farther:
      formal: ["Between {target} and {third}, which is farther from {origin}?", "Which is farther from {origin}, {target} or {third}?"]
      casual: ["{target} or {third}, which ones further from {origin}"]
    count_within:
      formal: ["How many {kinds} are within {radius} of {origin}?", "Count the {kinds} within {radius} of {origin}."]
      casual: ["how many {kinds} within {radius} of {origin} pls"]
    count_in:
      formal: ["How many {kinds} are in {area}?", "Count the {kinds} in {area}."]
      casual: ["how many {kinds} in {area} pls"]
    distance_to_nearest:
      formal: ["How far is the nearest {kind} from {origin}?", "What is the distance between {origin} and the {kind} nearest to it?"]
      casual: ["im at {origin}, how far is the closest {kind}"]
    nearest:
      formal: ["Which {kind} is nearest to {origin}?", "What is the name of the {kind} nearest to {origin}?"]
      casual: ["closest {kind} to {origin} pls"]
    where:
      formal: ["In which {area_kind} is {origin}?", "Name the {area_kind} in which {origin} lies."]
      casual: ["{origin} is in what {area_kind}"]
    what:
      formal: ["What kind of place is {origin}?", "Tell me what kind of place {origin} is."]
      casual: ["{origin}, what sort of place is that"]
    unknown_fact:
      formal: ["How many people visited {origin} yesterday?", "Who is on duty at {origin} today?"]
      casual: ["how many people went to {origin} yesterday"]
    count_beyond:
      formal: ["How many {kinds} are more than {wide_radius} from {origin}?", "Count the {kinds} that are not within {wide_radius} of {origin}."]
      casual: ["how many {kinds} over {wide_radius} from {origin}"]
    count_outside:
      formal: ["How many {kinds} are within {radius} of {origin} but not in {area}?", "Count the {kinds} outside {area} that are within {radius} of {origin}."]
      casual: ["how many {kinds} within {radius} of {origin}, not in {area} tho"]
    count_without:
      formal: ["How many {kinds} have no {other_kind} within {radius}?", "Count the {kinds} that are more than {radius} from every {other_kind}."]
      casual: ["how many {kinds} got no {other_kind} within {radius}"]
    count_between:
      formal: ["How many {kinds} are between {radius} and {wide_radius} from {origin}?", "Count the {kinds} that are more than {radius} but less than {wide_radius} from {origin}."]
      casual: ["how many {kinds} {radius} to {wide_radius} from {origin}"]
    kth_nearest:
      formal: ["Which is the {rank} nearest {kind} to {origin}?", "Name the {rank} nearest {kind} to {origin}."]
      casual: ["{rank} closest {kind} to {origin} pls"]
    area_with_most:
      formal: ["Which {area_kind} has the most {kinds}?", "Name the {area_kind} with the most {kinds}."]
      casual: ["what {area_kind} has most {kinds}"]
    nearest_on_side:
      formal: ["Which is the nearest {kind} to the {side} of {origin}?", "Of the {kinds} {side} of {origin}, which is nearest to it?"]
      casual: ["closest {kind} {side} of {origin} pls"]
    count_on_side:
      formal: ["How many {kinds} are {side} of {origin} and within {radius} of it?", "Count the {kinds} within {radius} of {origin} that lie {side} of it."]
      casual: ["how many {kinds} {side} of {origin}, within {radius}"]
    is_on_side:
      formal: ["Is {target} {side} of {origin}?", "Does {target} lie to the {side} of {origin}?"]
      casual: ["{target} is {side} of {origin}, yes or no"]
    count_near_both:
      formal: ["How many {kinds} are within {radius} of both {origin} and {neighbour}?", "Count the {kinds} that are within {radius} of {origin} and also within {radius} of {neighbour}."]
      casual: ["how many {kinds} within {radius} of both {origin} n {neighbour}"]
    nearest_in:
      formal: ["Which {kind} in {area} is nearest to {origin}?", "Of the {kinds} in {area}, which is nearest to {origin}?"]
      casual: ["closest {kind} to {origin} thats in {area}"]
    nearest_to_nearest:
      formal: ["Which {kind} is nearest to the {other_kind} that is nearest to {origin}?", "Find the {other_kind} nearest to {origin}. Which {kind} is nearest to that {other_kind}?"]
      casual: ["take the closest {other_kind} to {origin}, whats the closest {kind} to that"]
    count_near_nearest:
      formal: ["How many {kinds} are within {radius} of the {other_kind} that is nearest to {origin}?", "Find the {other_kind} nearest to {origin}. How many {kinds} are within {radius} of that {other_kind}?"]
      casual: ["take the closest {other_kind} to {origin}, how many {kinds} within {radius} of that"]

# The words by which `ask` reads a question and says its answer; see docs/ask.md.
parsing:
  # Words that change nothing in a question, with their endings -s, -ed, -ing and -ly.
  fillers: >-
    abeg, able, accord, accurate, address it, advise, after all, afterwards, again, aim, air,
    all directions, all right, also, among them, any clue, any direction, any idea, any kind,
    any kind of, any sort, any sort of, any type, any type of, anybody, anyhow, anyone, anyway, app,
    appear, apply, appreciate, approx, approximate, around here, arrive, as, as center, as centre,
    as my centre, as possible, as the center, as the centre, as the reference, asap, ascertain, ask,
    assist, assume, at all, away, ballpark, band, base, been, begin, being precise, besides that,
    best describes, best guess, bet, biko, bit, boast, boss, bring, bro, brought, btw, bump,
    by the way, came, care, case, catch, catchment, centred, certain, chance, chart, cheers, choice,
    choose, cite, clarify, cluster, collection, come, come back, compare, comparison, compass rose,
    concern, confirm, connect, consider, convention, correct, correspond, counterpart, cover,
    crop up, crunch, curious, current, d, dat, data, database, dataset, dear, decide, decode,
    define, dem, denote, derive, detail, device, di, did, dig, dis, discover, display, do, does,
    doing, dot, dotted, down, draw, drawn, drop, due, either, else, enclose, encompass, encounter,
    end up, entail, enter, entire, entry, equivalent, establish, estimate, even, ever,
    every direction, everything, excuse me, expect, explain, extend, fall, fancy, fast, feed, fetch,
    figure, file, fill, fit, follow, form, format, frankly, friend, function, furnish, gauge, gave,
    geocode, geographic, geographical, get, get back, give back, given, glance, go, goes, going,
    good afternoon, good day, good evening, good morning, got, grab, grateful, ground, guess, guy,
    hand, happen, haul, he, hello, help, her, hey, hi, him, his, hit, hmm, home to, honest, hop,
    hope, idea, if, imagine, immediate, in a word, in a word or two, in advance, in brief, in short,
    include, indicate, info, inform, information, input, instead, interest, itself, jare, join, jot,
    journey, just, keep, kept, kindest, kindly, knew, know, lain, land, lay, lead, learn, let, link,
    ll, log, lol, look, lookup, lot, love, lying, ma, madam, made, mainly, make, map, mark, marker,
    match, mate, matter, maybe, mean, meant, measure, measurement, mention, merely, met, mind,
    moment, named place, nestle, next step, no matter what kind, notation, note, o, obtain, occupy,
    of any description, of any kind, of any sort, of any type, of whatever kind, of whatever sort,
    off, offer, oga, oh, ok, okay, omo, on earth, option, or so, or vice versa, order, other,
    otherwise, out, output, over there, paste, path, perch, perhaps, person, phrase, picture, pin,
    placed, please note, plot, pls, plz, point, pop, produce, promptly, pull, punch, purely, put,
    quantify, question, quick, quite, quote, rank, rather, raw, re, reach, read, read back, real,
    really, receive, receiver, reckon, record, refer, regard, regardless, regardless of category,
    regardless of kind, regardless of type, register, remind, render, report, represent, reside,
    resolve, respective, result, retrieve, return, reveal, reverse geocode, reverse look,
    reverse lookup, right, ring, rope, rough, round here, ruler, s, sabi, sat, satnav, saw, say,
    scan, scatter, screen, see, seem, seen, sef, sent, serve, set, setting off, setting out, settle,
    sha, shall, she, sheer, shortly, shot, should, shown, sight, signify, simple, simply, sir, so,
    somebody, someone, soon, sorry, speak, spell, spotted, spread, standard, start, starting point,
    stay, step, still, stood, strict, string, stumble, style, submit, subsequently, suppose, sure,
    surely, surface, survey, system, t, take, taken, tape, term, terms, thank, thank you, thats,
    thereabouts, they, think, tho, though, thus far, thx, told, trace, track, travel, trip, true,
    true or false, try, tucked, turn, type in, um, uncover, urgent, use, used, using, value,
    vantage, ve, version, vice versa, view, viewpoint of, visit, wander, way, well, went, wey,
    wgs 84, whatever, whatever it is, whatever its kind, whatever its type, whatever kind,
    whatever type, wherever, whether, whichever, while, who knows, whole, wholly, whose, wind up,
    wise, wonder, world, write, written, yes, yes or no, yield, you, yours
  # Only these fillers may stand where a word would describe a kind or a part: "land market".
  neutral: >-
    the, these, those, that, this, their, its, your, some, such, up, total, distinct, different,
    single, known, listed, mapped, recorded, actual, particular, specific, very, available,
    possible, existing, located, absolute, precise, sole, please, situated, found, present,
    altogether, overall, today, now, sit, lie, stand, exist, then, combined, together, that are,
    that is, in all, so far, can, could, would, may, might, will

  # What the other words stand for.
  symbols:
    what: what, which, wetin, wat, wht
    what is: whats, wats
    one: one, ones
    where: where, wheres, whr, wia, whereabouts, whereabout, locate, pinpoint
    how: how, hw
    tell: >-
      tell, give, gimme, show, list, name, names, named, called, call, find, identify, provide,
      supply, send, share, specify, express, convert, calculate, compute, determine, work out, pick,
      select, check, enumerate, suggest, recommend, point me to, direct me to, search, lookup,
      translate, let me know, advise on
    want: want, wanna, wan, need, needs, wants, looking for, look for, like, seek, require
    count: >-
      how many, hw many, count, counted, counting, number, number of, no of, num of, tally,
      total of, total for, amount of, quantity, headcount
    tally: add up, sum, tot up
    exists: is there, are there, theres, there is, there are, there any, whether there
    distance: >-
      distance, distances, dist, how far, hw far, how close, how near, how distant,
      how much distance, how much ground, how much space, gap, separation, separate, separates,
      separating, separated, apart, span, stretch, spacing, mileage, length, closeness
    straight: >-
      straight, straight line, line, direct, directly, crow, crow flies, bird, flew, fly, flies,
      flying, flight, drone, geodesic, great circle, point to point, aerial, beeline, linear,
      by air
    direction: >-
      direction, which way, what way, compass, compass point, cardinal, cardinal point, bearing,
      what heading, general direction, general bearing, which heading, heading from, my heading,
      the heading, orientation, point of the compass, compass quarter, quadrant
    direction side: side
    coordinates: >-
      coordinates, coordinate, coords, coord, co ordinates, gps, latitude, longitude, lat, lon, lng,
      lat long, lat and long, latlong, latlon, geolocation, grid, reference, degrees, position, fix
    location: location, locations, address
    type: >-
      kind, kinds, type, types, sort, category, categories, class, classed, classified, classify,
      classification, categorised, categorized, categorise, categorize, kinda, kain, manner, nature,
      describe, describes, description, under what heading, under which heading, label, used for,
      function as, line of business, typa
    area: >-
      area, areas, neighbourhood, neighborhood, locality, part, part of town, side of town, axis,
      side of the city, corner, quarter, zone, region, section, suburb, community, town
    district: >-
      district, districts, lga, lgas, l g a, local government, local government area, local govt,
      local government areas, local governments, council, council area, borough, county, ward,
      jurisdiction, administrative area
    place: >-
      place, thing, spot, site, point of interest, poi, facility, establishment, feature, building,
      something, anything, somewhere, anywhere, venue, destination, amenity, landmark of any kind,
      institution, outfit, organisation, organization, premises, entity, structure, business
    places: places, things, spots, sites, points of interest, pois, facilities
    near: >-
      near, nearby, close, closeby, closely, close by, around, round, next to, beside, adjacent,
      vicinity, proximity, neighbour, neighbours, neighbouring, neighbor, neighbors, neighboring,
      surround, surrounds, surrounding, right by, next door, doorstep, alongside, proximate,
      adjoins
    nearest: >-
      nearest, nearer, closest, closer, closet, neatest, sooner, bump into first, come to first,
      get to first, come across first, encounter first, handier, handiest, reach first, hit first
    next: next
    far: far, distant, remote, removed
    farthest: farthest, farther, furthest, further, remotest, remoter
    more: more, most, greater, greatest, longer, longest, highest, pass
    less: >-
      less, least, fewer, fewest, shorter, shortest, lowest, lesser, minimal, minimum, not as,
      not so
    size more: larger, largest, bigger, biggest
    size less: smaller, smallest
    long: long
    than: than
    within: >-
      within, at most, up to, maximum, max, radius, range, circle, no pass, not exceeding, buffer,
      perimeter, short of
    beyond: >-
      beyond, over, at least, a minimum of, exceeding, exceeds, past, upwards of, in excess of,
      above
    below: under, below
    between: between, btwn, b w
    exactly: exactly, exact
    outside: outside, outwith, other lgas than
    not: >-
      not, no, none, without, isnt, arent, dont, doesnt, never, neither, nor, lack, lacks, non,
      cant, cannot
    except: >-
      except, excepting, excluding, exclude, other than, apart from, aside from, besides, ignoring,
      ignore, not counting, not including, leaving out, leave out, leaving aside, disregarding,
      forget, skip, barring, never mind, leave aside, setting aside, minus, everywhere but,
      elsewhere than, removing, after removing, after excluding, drop all, avoid, anywhere but
    only: >-
      only, must, one that, one with, should have, it should, has to, have to be, needs to be,
      should be, provided, as long as, prefer, i mean
    same: same, own
    all: all, every, each
    out: out of
    remain: remain, remains, remaining, left
    pair: which two, which 2, which pair, pair, each other, one another
    it: it, there, here, them, that one, that place, that spot, that point, this place, itself
    i: i, im, weve, me, my, we, us, our, myself, ive, id, ill, lemme
    is: is, are, am, be, was, were, being, dey, na, r
    has: has, have, having, had, with, contain, contains, containing, hold, holds, host, hosts
    a: a, an, any, another, several, at least one, a different
    in: >-
      dotted around, scattered around, in, inside, into, across, throughout, belong to, belongs to,
      belong, belongs, fall under, falls under, fall within, falls within, all over
    at: along, at, on, by, for, upon, about, onto
    from: from, frm, leaving, leave, departing, relative to, with respect to, in relation to
    to: to, toward, towards, face, facing, till, until, head, heading, headed, ending at
    of: of, among, amongst
    and: and, n, but, yet, plus, both, as well as
    or: or, abi, vs, versus, against
    km: km, kms, k, kilometre, kilometres, kilometer, kilometers, kilo, kilos
    metres: m, metre, metres, meter, meters, mtrs
    miles: mi, mile, miles
    dd: dd, decimal, decimal degrees
    ddm: >-
      ddm, degrees and decimal minutes, degrees decimal minutes, degrees and minutes,
      decimal minutes
    dms: >-
      dms, degrees minutes and seconds, degrees minutes seconds, degree minute second, deg min sec
    utm: utm, universal transverse mercator, easting, northing
    road: >-
      road, roads, by road, by car, by bus, by boat, by train, on foot, drive, driving, route,
      walking distance, walking, cycling, ferry, rail, sailing, street, streets, traffic, detours,
      bends, directions, a walk, it to walk, it to trek, the walk
    # These change nothing, unless they describe a kind: "state hospitals".
    vague: >-
      state, city, official, secure, convenient, full, complete, proper, top, key, live, operate,
      run, work, grand, plain
    border: border, borders, boundary, boundaries, limits
    centre: centre, center
    # What the data cannot tell.
    other: >-
      when, who, why, how much, time, minute, minutes, hour, hours, cost, price, fare, open, opens,
      closed, closes, known for, phone number, website, email, population, people, its name from,
      get its name, got its name, best, cheap, cheapest, safe, private, public, independent, recent,
      former, average, mean distance, median, percentage, percent, share of, ratio, per, twice,
      double, half, halfway, midway, midpoint, via, through, round trip, and back, difference,
      square, size, height, elevation, altitude, opposite, after, last, feet, yards, northernmost,
      southernmost, easternmost, westernmost, fastest, quickest, telephone, contact, phone numbers,
      house number, used to have, use to have, used to be, used to hold, both ways, start with,
      begin with, will there be, another one, already tried, other one

  # A regular expression over symbols, and what it becomes. They apply in order, to every language
  # after its own. `other` declines the question.
  rewrites:
    vague(?= KIND)|(more|less) vague|(?<=KIND) is? vague at vague: other
    within LENGTH (of|from|to) all|SIDE of ($|count)|has a$|, a KIND or: other
    (KIND .*) out(?= a? LENGTH|NAME): \1 outside
    out: of
    (in|within|outside) (border of|(NAME) border): \1 \3
    border|(in|at) centre of|exists only one|^is all KIND|place except KIND: other
    size (more|less) KIND|i LENGTH SIDE: other
    centre of?|size: ""
    ((not|except|beyond|outside) .*|^[^ KIND]*) remain: \1
    vague|all: ""
    # What is asked for.
    (not|except|, from) (is|at|a|to|in|road)* road: ""
    how long(?= .* straight|it is$)|(count|what|how) is? UNIT: distance
    (in|at)? UNIT: measure
    distance only: distance
    tally (?=(a|of|count)* (KIND|place)): count
    SIDE ((,|or|and|to|it|is|at)* SIDE)+ of?: direction side
    type of? KIND(?= is? NAME): type
    (nearest .*) and (distance|where) is? it?$: \1
    ((near|nearest) .*) , (of|a)* type (is|it|place)*$: \1
    ^ORDINAL (?=tell|where): ""
    # Orders.
    ^what is (more|less) straight* distance (from|between) (NAME) (to|and) a? (KIND): distance from \3 to \1 far \5
    ^([^ near nearest far farthest]* ORDINAL) (KIND [^,]* (from|of) NAME): \1 nearest \2
    less (a|straight)* (distance|measure|far)|measure less|more near|next (?=KIND): nearest
    more (a|straight)* (distance|measure|far)|less near: farthest
    near (to? (NAME|i|it))? more(?! than): nearest \1
    far ((from|to)? (NAME|i|it))? more(?! than): farthest \1
    (ORDINAL|count NUMBER) (in|at|of)+ distance: \1 nearest
    (in|at|type) (KIND at)? distance(?= .* ORDINAL): \2 nearest
    next (?=.* ORDINAL)|(ORDINAL .*) next: \1
    (to|of|from) (NAME) (ORDINAL? (nearest|farthest) KIND)(?! to|from): \1 \3 to \2
    (NAME) (nearest|farthest) (to|from)? (NAME) ,? or is (NAME)$: \1 or \5 \2 to \4
    (nearest to KIND) is(?= nearest): \1
    except (NAME) it? (, .* (near|nearest) place? (to|from)? it?)$: at \1 \2
    ((nearest|farthest) .*) (at|in|of)+ straight* distance(?! from|to|between): \1
    # Distances.
    (more|farthest) ((from|to) NAME) than (LENGTH): beyond \4 \2
    (less|nearest) ((from|to) NAME) than (LENGTH): within \4 \2
    in? (LENGTH) ((from|of|to) NAME)? ((or|and) (more|farthest|beyond)(?! LENGTH|than)|(beyond(?=$|from|to)|(?<=LENGTH) and(?= from))|at less$): beyond \1 \2
    in? (LENGTH) ((from|of|to) NAME)? or (less|nearest|below): within \1 \2
    (more|farthest) than a?(?= LENGTH|NUMBER|one)|(farthest|outside (a|of|near)*)(?= LENGTH): beyond
    ((less|nearest) than|below|in) a?(?= LENGTH): within
    (within|between|from)? (LENGTH) to (LENGTH)|(between|from) (LENGTH) (and|within) (LENGTH): between \2 \5 \3 \7
    (within|beyond) (a|of|in|has|at|distance|straight|within)+(?= LENGTH): \1
    (LENGTH) straight? within(?! LENGTH): \1 radius
    (not|except (KIND)?) (is|in|at|far|it|one|place)* within: \2 beyond
    not (is|in|at|far|it|a|to|want)* beyond: within
    (KIND .*) (has not|not has|not) a? (KIND) (is|it)? within (LENGTH) ((of|from|to) it)?: \1 beyond \5 of a \3
    (KIND .*) has a? (KIND) (is|it)? within (LENGTH) ((of|from|to) it)?: \1 within \4 of a \2
    less (?=(from|to) NAME): nearest
    (beyond|less than) (NUMBER|one)(?= KIND|place)|NUMBER or more(?= KIND): threshold
    # Sides and areas.
    i is? (in|at|outside|to)(?= NAME): i at
    (KIND .* (in|within|at|of|is)|NAME is?) area of?(?= NAME): \1 in
    (in|within|at|of|outside|near|from|KIND) (NAME) (area|district)+(?! what): \1 \2
    ((near|nearest|farthest|LENGTH) .*) (in|is) a (area|district)$: \1 outside same area
    ((near|nearest|farthest|LENGTH) .* (in|outside|is)) (district)$: \1 same \4
    (KIND .*) (in|of|is) (area|district) (?=except|is?$|,): \1
    # Words that add nothing.
    (NAME|KIND) what is?(?= near|nearest|not|in|within|has|more|less|outside|SIDE): \1
    (KIND) (place|location|area)|place is? (KIND): \1 \3
    (of|between) NUMBER(?! nearest|farthest|KIND)|below(?! NAME)|than (a|place)$|tally: ""
    between(?! LENGTH|NAME (and|to|or))|beyond(?= to NAME)|within(?= less|$)|(?<=LENGTH) area: ""
    # What no one query holds.
    ^is ORDINAL? (nearest|farthest) KIND|^distance .* NAME than NAME: other
    (exactly|at|far (to NAME)?) LENGTH(?! radius|near)|farthest SIDE|KIND NAME want$|where NAME tell$: other
    count .* NAME .* and count .* (NAME|KIND)|^[^ distance]* KIND and (nearest|farthest) KIND: other

  # A kind of place, then other ways to say it. The data's own categories are matched first.
  kinds:
    market: market, marketplace, market place, bazaar
    hospital: >-
      hospital, health facility, clinic, health centre, health center, medical centre,
      medical center, medical facility, healthcare facility, health care facility, health post,
      health care centre, health clinic, doctor, healthcare, medical care, primary health center, phc
    school: school, educational institution
    university: university
    police: police station, police, police post, police office
    fuel: filling station, petrol station, gas station, fuel station, fuel, petrol, service station
    fire: fire station, fire service, fire brigade, fire department, firehouse
    post: post office, postal office
    church: church, chapel
    mosque: mosque, masjid
    worship: place of worship
    bank: bank
    atm: atm, cash machine
    hotel: hotel, guest house, lodging
    restaurant: restaurant, eatery, place to eat, buka
    cafe: cafe, coffee shop
    pharmacy: pharmacy, chemist, drugstore, drug store
    factory: factory, industrial site, industry, factories and industrial sites
    government: government building, government office, govt building, govt office
    substation: >-
      substation, electricity substation, power substation, sub station,
      energy and electricity substations
    bus_stop: bus stop, busstop
    motor_park: motor park, bus station, bus terminal, bus park
    railway: railway station, train station
    airport: airport
    port: port, seaport, harbour, harbor
    plaza: plaza, shopping centre, shopping center, mall, shopping mall
    supermarket: supermarket, grocery store
    shop: shop, store
    settlement: settlement, village, towns
    junction: junction, intersection, crossroads
    landmark: landmark
    bridge: bridge
    stadium: stadium
    park: park
    parking: car park, parking, parking lot
    library: library
    museum: museum
    cinema: cinema, movie theater
    toilet: toilet, bathroom, restroom
    zoo: zoo

  # Beside a unit, any number in words is read as the grader reads it.
  numbers: {2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten}
  ordinals: {1: "first, 1 st", 2: "second, 2 nd, runner up, number two, but one, after the nearest,
    after the closest, after the nearest one, after the closest one", 3: "third, 3 rd", 4: fourth,
    5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth}
  sides: ["north, northern, northward", "north-east, northeast, northeastern",
    "east, eastern, eastward", "south-east, southeast, southeastern", "south, southern, southward",
    "south-west, southwest, southwestern", "west, western, westward",
    "north-west, northwest, northwestern"]

  # Words that a name may use for one another.
  spellings: ["centre, center, ctr", "saint, st", "street, st, str", "road, rd", "avenue, ave",
    "limited, ltd", "government, govt", "international, intl", "junction, jct", "mount, mt",
    "university, uni"]

  # A question may name the region without changing what it asks, if the data lies within its
  # bounds: west, south, east, north.
  regions: {Lagos: "Lagos State, Lagos Nigeria, Lagos State Nigeria, Lagos, Lagos's"}
  region_bounds: {Lagos: [2.6, 6.3, 4.5, 6.8]}

  sentences:
    # The parts of a restated query.
    place: place
    places: places
    or: " or "
    and: " and "
    any: "any {places}"
    of_those: "among those {conditions}"
    not: "not {conditions}"
    that: "{conditions}"
    in: "in {area}"
    within: "within {max} km of {origin}"
    beyond: "more than {min} km from {origin}"
    between: "between {min} and {max} km from {origin}"
    side: "{side} of {origin}"
    except: "other than {names}"
    nearest: "the {rank} nearest {places} to {origin}"
    farthest: "the {rank} farthest {places} from {origin}"
    among: "among {names}"
    centre: "the centre of {name}"
    name: "{places}"
    count: "the number of {places}"
    distance: "the straight-line distance from {origin} to {places}"
    direction: "the direction from {origin} to {places}"
    coordinates: "the position of {places}"
    area: "the area that holds {places}"
    kind: "what the data calls {places}"
    area_with_most: "the area with the most {places}"
    area_with_fewest: "the area with the fewest {places}"
    nearest_pair: "the closest pair among {places}"
    farthest_pair: "the pair farthest apart among {places}"
    # Answers.
    answer: "{value} is {query}{detail}."
    away: ", {km} km away"
    list: "{query}: {names}."
    more: "{count} more"
    "yes": "Yes. "
    "no": "No. "
    unknown: "Not in the data: {name}."
    ran: "Looked up: {query}."
    no_query: "No query of the data lies behind this answer."
    passed_over: "Passed over: \"{words}\"."
    suggestion: "Did you mean {names}?"
    ambiguous: "{count} places match {name}: {names}. Which one do you mean?"
    no_boundary: "Not in the data: the boundary of {name}. Give a distance from it, such as 2 km."
    no_radius: "I cannot answer without a distance for \"{words}\", such as 2 km."
    not_understood: "I cannot answer: I did not understand \"{words}\"."
