name: English
provenance: model-written
parsing:
  # Words that change nothing in a question, with their endings -s, -ed, -ing and -ly.
  fillers: >-
    abeg, able, absolute, accord, accurate, actual, advise, again, aim, air, all, all directions,
    already, also, altogether, among them, any clue, any direction, any idea, any kind, any kind of,
    any sort, any sort of, any type, any type of, anybody, anyone, anyway, app, appear, apply,
    appreciate, approx, approximate, arrive, as, as possible, as the reference, ascertain, ask,
    assist, assume, available, away, back, ballpark, band, base, been, begin, best describes,
    best guess, bet, biko, bit, boast, boss, boundary, bro, btw, bump, by the way, can, care, case,
    catch, catchment, center, centre, centred, certain, chance, chart, choice, choose, cite,
    clarify, cluster, collection, combined, come, compare, comparison, compass rose, concern,
    confirm, connect, consider, correct, correspond, could, cover, crop up, crunch, curious,
    current, d, dat, data, database, dataset, dear, decide, decode, define, dem, denote, derive,
    detail, device, di, did, different, dig, dis, discover, display, distinct, do, does, doing, dot,
    dotted, down, draw, drawn, drop, due, each, either, else, enclose, encompass, encounter, end,
    enough, entail, enter, entire, entry, establish, estimate, even, ever, every, every direction,
    everything, excuse me, exist, expect, explain, extend, fall, feed, fetch, figure, fill, fit,
    follow, form, format, found, frankly, function, furnish, gauge, geocode, geographic,
    geographical, get, given, glance, go, goes, going, good afternoon, good day, good evening,
    good morning, got, grab, grateful, ground, guess, guy, hand, happen, haul, he, hello, help, her,
    hey, hi, him, his, hit, hmm, home to, honest, hop, idea, if, imagine, immediate, in advance,
    in all, include, indicate, info, inform, information, input, instead, interest, its, itself,
    jare, join, jot, journey, just, keep, kindly, know, known, land, lay, lead, learn, left, let,
    lie, limit, link, listed, ll, located, log, look, lookup, lot, lying, ma, madam, mainly, make,
    map, mapped, mark, marker, match, matter, may, maybe, mean, meant, measure, measurement,
    mention, merely, might, mind, moment, move, named place, nearly, nestle, no matter what kind,
    notation, note, now, o, obtain, occupy, of any description, of any kind, of any sort,
    of any type, of whatever kind, of whatever sort, off, offer, oga, oh, ok, okay, omo, on earth,
    option, order, other, other way, other way round, otherwise, out, output, over there, overall,
    particular, paste, path, perch, perhaps, person, phrase, picture, pin, placed, please, plot,
    pls, plz, point, pop, possible, precise, present, produce, pull, punch, purely, put, quantify,
    question, quick, quite, quote, rank, rather, raw, re, reach, read, real, really, receive,
    receiver, reckon, record, refer, regard, regardless, regardless of category, regardless of kind,
    regardless of type, register, remain, remind, render, report, represent, reside, resolve,
    respective, result, retrieve, return, reveal, reverse, right, ring, rope, rough, ruler, s, sabi,
    satnav, say, scan, scatter, screen, see, seem, sef, sent, serve, set, setting off, setting out,
    settle, sha, shall, she, sheer, shortly, should, shown, sight, signify, simple, simply, single,
    sir, sit, situated, so, sole, some, somebody, someone, soon, sorry, speak, specific, spell,
    spotted, spread, stand, start, starting point, stay, step, still, stood, strict, string,
    stumble, submit, such, suppose, sure, surely, surface, survey, system, t, take, taken, tape,
    term, terms, thank, thank you, that, that are, that is, thats, the, their, then, thereabouts,
    these, they, think, this, tho, those, though, thx, today, together, too, total, trace, track,
    travel, trek, tried, trip, true, true or false, try, tucked, turn, type in, um, uncover,
    underneath, up, urgent, use, used, using, value, ve, version, very, view, visit, walk, wander,
    way, well, went, wey, wgs 84, whatever, whatever it is, whatever its kind, whatever its type,
    whatever kind, whatever type, wherever, whether, whichever, while, who knows, whole, wholly,
    whose, will, wind up, wise, wonder, world, would, write, written, yes, yes or no, yield, you,
    your, yours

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
      translate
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
      the heading, orientation, point of the compass
    direction side: side
    coordinates: >-
      coordinates, coordinate, coords, coord, co ordinates, gps, latitude, longitude, lat, lon, lng,
      lat long, lat and long, latlong, latlon, geolocation, grid, reference, degrees, position, fix
    location: location, locations, address
    type: >-
      kind, kinds, type, types, sort, category, categories, class, classed, classified, classify,
      classification, categorised, categorized, categorise, categorize, kinda, kain, manner, nature,
      describe, describes, description, under what heading, under which heading, label, used for,
      function as, line of business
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
    more: >-
      more, most, greater, greatest, larger, largest, bigger, biggest, longer, longest, highest,
      pass
    less: >-
      less, least, fewer, fewest, smaller, smallest, shorter, shortest, lowest, lesser, minimal,
      minimum, not as, not so
    long: long
    than: than
    within: >-
      within, at most, up to, maximum, max, radius, range, circle, no pass, not exceeding, buffer,
      perimeter
    beyond: beyond, over, at least, a minimum of, exceeding, exceeds, past, upwards of, in excess of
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
      forget, skip, barring, never mind, leave aside, setting aside
    only: >-
      only, must, one that, one with, should have, it should, has to, have to be, needs to be,
      should be, provided, as long as, prefer
    same: same
    pair: which two, which 2, which pair, pair, each other, one another
    it: it, there, here, them, that one, that place, that spot, that point, this place, itself
    i: i, im, weve, me, my, we, us, our, myself, ive, id, ill, lemme
    is: is, are, am, be, was, were, being, dey, na, r
    has: has, have, having, had, with, contain, contains, containing, hold, holds, host, hosts
    a: a, an, any, another, several, at least one
    in: >-
      within the borders of, inside the borders of, dotted around, scattered around, in, inside,
      into, across, throughout, belong to, belongs to, belong, belongs
    at: along, at, on, by, for, upon, about, onto
    from: from, frm, leaving, leave, departing, relative to, with respect to, in relation to
    to: to, toward, towards, face, facing, till, until, head, heading, headed
    of: of, among, amongst, out of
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
      bends, directions
    # These change nothing, unless they describe a kind: "state hospitals".
    vague: >-
      state, city, official, secure, convenient, full, complete, proper, top, key, live, operate,
      run, work, grand, plain
    # What the data cannot tell.
    other: >-
      border, when, who, why, how much, time, minute, minutes, hour, hours, cost, price, fare, open, opens,
      closed, closes, known for, phone number, website, email, population, people, its name from,
      get its name, got its name, best, cheap, cheapest, safe, private, public, independent, recent,
      former, average, mean distance, median, percentage, percent, share of, ratio, per, twice,
      double, half, halfway, midway, midpoint, via, through, round trip, and back, difference,
      square, size, height, elevation, altitude, opposite, after, last, feet, yards, northernmost,
      southernmost, easternmost, westernmost, fastest, quickest

  # A regular expression over symbols, and what it becomes. They apply in order, to every language
  # after its own. `other` declines the question.
  rewrites:
    vague(?= KIND)|(?<=KIND) is? vague at vague: other
    vague: ""
    # What is asked for.
    (not|except|, from) (at|a|to)* road: ""
    how long(?= .* straight|it is$)|(count|what|how) is? UNIT: distance
    (in|at)? UNIT: measure
    tally (?=(a|of|count)* (KIND|place)): count
    SIDE ((,|or|and|to|it|is|at)* SIDE)+ of?: direction side
    type of? KIND(?= is? NAME): type
    (nearest .*) and (distance|where) is? it?$: \1
    (nearest .*) , (of|a)* type (is|it)*$: \1
    ^ORDINAL (?=tell|where): ""
    # Orders.
    ^([^ near nearest far farthest]* ORDINAL) (KIND [^,]* (from|of) NAME): \1 nearest \2
    less (a|straight)* (distance|measure|far)|more near|next (?=KIND): nearest
    more (a|straight)* (distance|measure|far)|less near: farthest
    near (to? (NAME|i|it))? more(?! than): nearest \1
    far ((from|to)? (NAME|i|it))? more(?! than): farthest \1
    (ORDINAL|count NUMBER) (in|at|of)+ distance: \1 nearest
    (in|at|type) (KIND at)? distance(?= .* ORDINAL): \2 nearest
    next (?=.* ORDINAL)|(ORDINAL .*) next: \1
    (to|of|from) (NAME) (ORDINAL? (nearest|farthest) KIND)(?! to|from): \1 \3 to \2
    (nearest to KIND) is(?= nearest): \1
    except (NAME) it? (, .* (near|nearest) place? (to|from)? it?)$: at \1 \2
    ((nearest|farthest) .*) (at|in|of)+ straight* distance(?! from|to|between): \1
    # Distances.
    (more|farthest) ((from|to) NAME) than (LENGTH): beyond \4 \2
    (less|nearest) ((from|to) NAME) than (LENGTH): within \4 \2
    in? (LENGTH) ((from|of|to) NAME)? ((or|and) (more|farthest|beyond)(?! LENGTH|than)|beyond$): beyond \1 \2
    in? (LENGTH) ((from|of|to) NAME)? or (less|nearest|below): within \1 \2
    (more|farthest) than a?(?= LENGTH|NUMBER|one)|(farthest|outside (a|of|near)*)(?= LENGTH): beyond
    ((less|nearest) than|below|in) a?(?= LENGTH): within
    (within|between|from)? (LENGTH) to (LENGTH)|(between|from) (LENGTH) (and|within) (LENGTH): between \2 \5 \3 \7
    (within|beyond) (a|of|in|has|at|distance|straight|within)+(?= LENGTH): \1
    (LENGTH) straight? within(?! LENGTH): \1 radius
    (not|except (KIND)?) (is|in|at|far|it|one|place)* within: \2 beyond
    not (is|in|at|far|it|a|to)* beyond: within
    (KIND .*) (has not|not has|not) a? (KIND) (is|it)? within (LENGTH) ((of|from|to) it)?: \1 beyond \5 of a \3
    (KIND .*) has a? (KIND) (is|it)? within (LENGTH) ((of|from|to) it)?: \1 within \4 of a \2
    less (?=(from|to) NAME): nearest
    (beyond|less than) (NUMBER|one)(?= KIND|place)|NUMBER or more(?= KIND): threshold
    # Sides and areas.
    (farthest|more) (to? SIDE) than: \2 of
    i is? (in|at|outside|to)(?= NAME): i at
    (KIND .* (in|within|at|of|is)|NAME is?) area of?(?= NAME): \1 in
    (in|within|at|of|outside|near|from|KIND) (NAME) (area|district)+(?! what): \1 \2
    (KIND .*) (in|of|is) (area|district) (?=except|is?$|,): \1
    # Words that add nothing.
    (NAME|KIND) what is?(?= near|nearest|not|in|within|has|more|less|outside|SIDE): \1
    (KIND) (place|location|area)|place is? (KIND): \1 \3
    (of|between) NUMBER(?! nearest|farthest|KIND)|below(?! NAME)|than a$|tally: ""
    between(?! LENGTH|NAME (and|to|or))|beyond(?= to NAME): ""
    # What no one query holds.
    (exactly|at|far (to NAME)?) LENGTH(?! radius|near)|farthest SIDE|KIND NAME want$: other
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
  ordinals: {1: "first, 1 st", 2: "second, 2 nd, runner up, number two, after the nearest,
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
