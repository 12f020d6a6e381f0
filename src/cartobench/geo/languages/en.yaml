# English. Other languages are glossed into these words, and fall back on them.
# The format is described in docs/lagos.md.
name: English
provenance: model-written

# Ordinary words. On their own they are never taken for a name.
words: >-
  a able about above abroad accurate across actual address advise after afternoon again against
  age ago ahead air all almost alone along already also altogether always am among amongst amount
  an and another answer any anybody anyone anything anyway anywhere apart appear appears approx are
  area areas aren around arrive as ask asked asking assuming at available away back bad based be
  bearing because been before behind being believe belong belongs below beside besides best better
  between beyond big bigger biggest bird bit border borders borough both boundaries boundary bound
  boast bring building built business busy but buy by calculate call called came can cannot car
  cardinal care category certain charge cheap cheapest check choice choices choose circle city class
  classed classification classified classify close closeby closed closely closer closes closest
  closing come comes coming compare compared comparing comparison compass compute concerning confirm
  consider considered contain contained containing contains convenient convert coordinate
  coordinates correct correspond corresponding corresponds cost costs could council count counted
  counting country county cover covered covering covers crow curious current currently d data
  database dataset day days dd ddm decide decimal define degree degrees depart departing describe
  described description destination detail details determine did difference different direct
  direction directions directly distance distances distant district districts dms do does doesn
  doing don done door doorstep down drive driving drop dropped due during each early easier easiest
  easily east eastern easting easy either else end enough entire entity enumerate establishment
  estimate even evening ever every everything exact exactly exist existing exists expensive explain
  express expressed extent face facilities facility facing fall falls famous far fare farther
  farthest fast faster fastest feature few fewer fewest figure find finding first fix flies fly
  flying follow following foot for form format found founded four friend from front full function
  further furthest gap general geodesic geographic geographical geographically geolocation get gets
  getting give given gives go goes going gone good got gps great greater greatest grid guess had
  half happen happens has have having he head headed heading hear heard help her here high higher
  highest him his hit hold holds home host hosts hour hours house houses how however i id idea
  identify if im immediate immediately in include included includes including indicate info inform
  information inside instead interest interested into is isn it its itself journey jurisdiction
  keep kind kinds know knowing known knows label land landmark landmarks lands large larger largest
  last lat late latitude lay lays least leave leaves leaving left length less let lga lgas lie lies
  like limit limits line list listed listing little live lives living ll lng local locality locate
  located locating location locations lon long longer longest longitude look looking looks lost
  lowest lying m main make makes manager many map mapped maps mark marked marks match matches max
  maximum may maybe me mean meaning means measure measured measuring meet mention mentioned might
  mind mine minimum minute minutes moment more morning most move moving much must my myself name
  named names nature navigate near nearby nearer nearest need needed needs neighborhood neighbor
  neighboring neighbors neighbour neighbourhood neighbouring neighbours new next nice night no none
  nor north northeast northern northing northwest not notation nothing now number numbers of off
  offer office often old oldest on once one ones only onto open opened opening opens operate
  operating opposite option options or order orientation other others our out outside over overall
  own owner owns pair parked part particular parts pass past pay people per perhaps person phone
  pick pin pinpoint place placed places plan planning plot plus point pointing points popular
  population position positioned possible precise precisely present presently price private provide
  proximity public purpose put quantity question quick quicker quickest quickly quite radius range
  rank rate rated rather rating re reach reached reaching read reading reads recommend record
  recorded records refer reference refers regard regarding region registered relation relative
  remind remote removed report represent represents resolve respect return ride right road rough
  round route run running runs s safe same say says search second seconds section see seek seen sell
  sells send sent separate separated separates separating separation serve serves service set
  settle several shall share she short shorter shortest should show showing shown shows side simple
  simply since single sit site sites sits sitting situated size small smaller smallest so some
  somebody someone something somewhere soon sooner sort sorts south southeast southern southwest
  space span specific specify spot spots stand standing stands start started starting starts state
  stay staying still stop straight stranded street stretch stuck such suggest suppose sure surround
  surrounded surrounding surroundings surrounds system t take takes taking tally tell terms than
  that the their them then there these they thing things think this those though three through till
  time to today together told tomorrow tonight too top total toward towards town traffic translate
  travel traveling travelling trek trip true try trying turn two type types under unit units
  universal transverse mercator until up upon urgently us use used using utm value values ve versus
  very via vicinity view viewed visit visiting vs wait waiting walk walking want wanted wants ward
  wards was way we weather week well went were west western wgs what whatever when where whereabout
  whereabouts whether which whichever while who whole whose why wide will wish with within without
  won wonder wondering work working works would write written year years yes yet you your zone
  accept accepts app appointment argue arguing arrived arriving assignment aunt booked broke brother
  caller child children client colleague cousin customer dad daughter deliver deliveries delivery
  dispatch draw drawing driver enter family father flew grandson hearing homework husband ignoring
  interview joining kids leads meant meeting message month mother moved mum never note
  passenger preparing project receipt rent rider said saw seeing setting sign sister son spare stood
  survey teacher texted tired uncle uses visitor visitors wife writing yesterday

# Phrases and what they stand for. An empty gloss drops the phrase.
gloss:
  "": [please, pls, plz, pliz, abeg, omo, biko, kindly, hi, hey, hello, yo, oga, bro, bros, sis, guy,
       guys, sir, ma, madam, dear, boss, mate, thanks, thank you, thx, ok, okay, oh, um, hmm, sorry,
       excuse me, good morning, good afternoon, good evening, good day, sef, sha, dem, una, abii, o, oo, lol, just,
       really, actually, roughly, approximately, as the crow flies, in a straight line, in total,
       quick question, quick one, by the way, btw, asap, tho, again]
  what is: [whats, wats, wetin be, wetin dey]
  where is: [wheres]
  which is: [which one be]
  what: [wetin, wat, wht]
  where: [whr, wia, wer]
  closest: [closet, most proximate]
  how: [hw]
  i am: [im, i dey]
  is: [dey, na]
  that: [wey, dat]
  this: [dis]
  the: [di, da]
  you: [u]
  are: [r]
  can: [fit]
  know: [sabi]
  category: [under what heading, under which heading]
  nearer: [less far, less distant]
  nearest: [least far, least distant, neatest, near pass, close pass, near me pass]
  or: [abi, vs, versus]
  from: [frm]
  far from: [far form]
  between: [btw the, btwn, b w]
  and: ["n"]
  want to: [wanna, wan]
  going to: [gonna]
  give me: [gimme]
  tell me: [lemme know]
  number of: [no of, num of]
  distance: [dist]
  coordinates: [coords, coord, co ordinates, latlong, latlon, lat long, lat lon, lat lng]
  coordinate: [co ordinate]
  farther: [further]
  farthest: [furthest]
  km: [kms, kilometre, kilometres, kilometer, kilometers, kilo, kilos]
  metres: [metre, meter, meters, mtrs]
  miles: [mile, mi]
  lga: [local government area, local government, local govt, local govt area, l g a, lg,
        local government areas, local governments, council area, local council]
  dms: [degrees minutes and seconds, degrees minutes seconds, degree minute second, deg min sec]
  ddm: [degrees and decimal minutes, degrees decimal minutes, degrees and minutes, decimal minutes]
  dd: [decimal degrees]
  utm: [universal transverse mercator, easting and northing]
  there is: [theres]
  that is: [thats]
  i will: [ill]
  i have: [ive]
  do not: [dont]
  is not: [isnt]
  can not: [cant]
  kind of: [kinda, sorta, kain]
  place: [point of interest, poi, landmark of any kind, landmark or place, place or landmark]
  places: [points of interest, pois]

# Words that narrow a kind of place in a way that the data cannot judge.
qualifiers: [best, better, big, biggest, busy, cheap, cheapest, expensive, famous, general, good,
             large, largest, main, new, next, old, oldest, open, popular, private, public, safe,
             second, small, smallest, third]

# Words that a name may use for one another.
spellings:
  - [centre, center, ctr]
  - [saint, st]
  - [street, st, str]
  - [road, rd]
  - [avenue, ave]
  - [limited, ltd]
  - [government, govt]
  - [international, intl]
  - [junction, jct]
  - [mount, mt]
  - [university, uni]

# Kinds of place: the singular, the plural, then other ways to say it. The data's own categories
# are matched first; these cover the rest.
kinds:
  market: [market, markets, marketplace, market place, bazaar]
  hospital: [hospital, hospitals, health facility, clinic, health centre, health center,
             medical centre, medical center, medical facility, healthcare facility,
             health care facility, health care centre, health clinic, health post, doctor,
             healthcare, medical care, treatment, primary health center, phc]
  school: [school, schools, educational institution]
  university: [university, universities]
  police: [police station, police stations, police, police post, cop, police office]
  fuel: [filling station, filling stations, petrol station, gas station, fuel station, fuel, petrol,
         service station, gas, diesel, fill up, refuel, fill my tank]
  fire: [fire station, fire stations, fire service, fire brigade, fire department, firehouse]
  post: [post office, post offices, postal office]
  church: [church, churches, chapel]
  mosque: [mosque, mosques, masjid]
  worship: [place of worship, places of worship]
  bank: [bank, banks]
  atm: [atm, atms, cash machine]
  hotel: [hotel, hotels, guest house, lodging]
  restaurant: [restaurant, restaurants, eatery, place to eat, buka]
  cafe: [cafe, cafes, coffee shop]
  pharmacy: [pharmacy, pharmacies, chemist, drugstore, drug store]
  factory: [factory, factories, industrial site, industry, factories and industrial sites]
  government: [government building, government buildings, government office, govt building,
               govt office]
  substation: [substation, substations, electricity substation, power substation, sub station,
               energy and electricity substations]
  bus_stop: [bus stop, bus stops, busstop]
  motor_park: [motor park, motor parks, bus station, bus terminal, bus park]
  railway: [railway station, railway stations, train station]
  airport: [airport, airports]
  port: [port, ports, seaport, harbour, harbor]
  plaza: [plaza, plazas, shopping centre, shopping center, mall, shopping mall]
  supermarket: [supermarket, supermarkets, grocery store]
  shop: [shop, shops, store]
  settlement: [settlement, settlements, village]
  junction: [junction, junctions, intersection, crossroads]
  landmark: [landmark, landmarks]
  road: [road, roads]
  bridge: [bridge, bridges]
  stadium: [stadium, stadiums]
  park: [park, parks]
  parking: [car park, car parks, parking, parking lot]
  farm: [farm, farms]
  library: [library, libraries]
  museum: [museum, museums]
  cinema: [cinema, cinemas, movie theater]
  beach: [beach, beaches]
  zoo: [zoo, zoos]

# Further right answers to "What is X?".
also_right:
  school: [university, college, academy, seminary]
  settlement: [city, town, neighbourhood, neighborhood, suburb, district, community]
  hospital: [maternity, laboratory]
  plaza: [supermarket, shop, store]
  junction: [interchange, roundabout]

numbers: {0.5: [half a, half], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six],
          7: [seven], 8: [eight], 9: [nine], 10: [ten], 15: [fifteen], 20: [twenty], 30: [thirty],
          50: [fifty], 100: [hundred], 1000: [thousand]}

directions: [north, north-east, east, south-east, south, south-west, west, north-west]

notations:
  dd: decimal degrees
  ddm: degrees and decimal minutes
  dms: degrees, minutes and seconds
  utm: UTM

# The region as people name it; a question may add it without changing what it asks.
regions:
  Lagos: [Lagos State, Lagos Nigeria, Lagos State Nigeria, Lagos]

# West, south, east, north. A question about the whole region needs data that lies within it.
region_bounds:
  Lagos: [2.6, 6.3, 4.5, 6.8]

sentences:
  instruction: "Answer in one short sentence. If you do not know, say so."
  setting: "The question is about {region}."
  places: "places"
  place: "place"
  either: " or "
  radius: "{radius} km"
  centre: "the centre of {name}"
  locate: "{name} is the closest place to that point, {km} km away."
  coordinates: "{position} is the position of {origin}."
  distance: "{km} km separate {origin} and {name} in a straight line."
  nearer: "{name} is nearer to {origin}, at {km} km."
  farther: "{name} is farther from {origin}, at {km} km."
  apart: "{name} and {origin} are the farthest apart, at {km} km."
  together: "{name} and {origin} are the closest together, at {km} km."
  nearest: "{name} is the nearest {kind} to {origin}, {km} km away."
  farthest: "{name} is the farthest {kind} from {origin}, {km} km away."
  count_within: "The data has {count} {kinds} within {radius} km of {origin}."
  count_in: "The data has {count} {kinds} in {area}."
  count_all: "The data has {count} {kinds} in all."
  list: "{names}."
  list_part: "{names}, and {count} more."
  most: "{name} has the most {kinds}: {count}."
  fewest: "{name} has the fewest {kinds}: {count}."
  direction: "To the {direction}: {name} lies {km} km from {origin}."
  where: "In {area}: {origin} is at {position}."
  beside: "Near {name}: {origin} is {km} km from it, at {position}."
  what: "{kind}: that is how the data lists {origin}."
  unknown: "Not in the data: {name}."
  suggestion: "Did you mean {names}?"
  ambiguous: "{count} places match {name}: {names}. Which one do you mean?"
  no_boundary: "Not in the data: the boundary of {name}. Give a distance from it, such as 2 km."
  unanswerable: "The answer is not in the data."

# {origin} is the place asked about or measured from, {target} a second place, {options} two or
# three places joined by "or", and {first} and {second} the same options one by one.
wordings:
  locate:
    examples:
      - "What is located at {point}?"
      - "Where is this coordinate {point} located?"
      - "Name the place closest to {point}."
      - "I dropped a pin at {point}, what's there"
    development:
      - "Which place has the coordinates {point}?"
      - "my gps says {point}, where am i"
      - "Identify the landmark found at {point}."
      - "Can you tell me which place sits at {point}?"
      - "Someone sent me the position {point}. What is the place called?"
      - "{point} na where"
      - "Going by the map, what stands at {point}?"
      - "Which spot on the map matches {point}?"
      - "A delivery note gives only {point}. Which place is meant?"
      - "make you tell me wetin dey for {point}"
    test:
      - "What would I be standing at if my phone showed {point}?"
      - "These numbers were on a receipt: {point}. Which place do they mark?"
      - "who knows which place is at {point}"
  coordinates:
    examples:
      - "What are the coordinates of {origin} in {notation}?"
      - "Give me the latitude and longitude of {origin}."
      - "Where is {origin} in {notation}?"
      - "gps for {origin}"
      - "Write {origin} as {notation}."
    development:
      - "Express the position of {origin} in {notation}."
      - "i need {origin} in {notation} pls"
      - "Using {notation}, what is the location of {origin}?"
      - "State the {notation} position of {origin}."
      - "I have to enter {origin} into a receiver that uses {notation}. What do I type?"
      - "drop the {notation} for {origin}"
      - "How would the location of {origin} be written in {notation}?"
      - "Look up {origin} and report its position in {notation}."
      - "For my survey I need the {notation} reading at {origin}."
      - "send {origin} location in {notation}"
    test:
      - "Please convert the location of {origin} into {notation}."
      - "My map app takes {notation}. What should I enter for {origin}?"
      - "{origin} position in {notation} quick"
  distance:
    examples:
      - "How far is {target} from {origin}?"
      - "What is the distance between {origin} and {target}?"
      - "How many kilometres is it from {origin} to {target}?"
      - "Is {origin} close to {target}?"
      - "How long is the straight line joining {origin} and {target}?"
      - "I want to go from {origin} to {target}, is it far"
      - "{origin} to {target}, how many km"
    development:
      - "How far apart are {origin} and {target}?"
      - "abeg how far {origin} reach {target}"
      - "I'm at {origin} and heading to {target}. How many kilometres will I cover?"
      - "By how many kilometres is {origin} separated from {target}?"
      - "Measure the straight stretch between {origin} and {target} for me."
      - "how many km e be from {origin} go {target}"
      - "Suppose a bird flew from {origin} to {target}. What distance would it travel?"
      - "How much distance is there between {origin} and {target}?"
      - "Work out how far {target} lies from {origin}, in kilometres."
      - "{origin} n {target} are how far from each other"
    test:
      - "Roughly what distance separates {origin} from {target}?"
      - "I live at {origin} and work at {target}. How far is that in a straight line?"
      - "km between {origin} and {target} pls"
  nearer:
    examples:
      - "Between {first} and {second}, which is nearer to {origin}?"
      - "Is {origin} closer to {options}?"
      - "Is {first} closer to {origin} than {second}?"
      - "From {origin}, which is the shorter trip: {options}?"
      - "{options}, which is a smaller number of km from {origin}"
    development:
      - "Which is closer to {origin}, {options}?"
      - "i dey {origin}, which one near me pass, {options}"
      - "Of {first} and {second}, which lies the smaller distance from {origin}?"
      - "Measured from {origin}, which comes out closer: {options}?"
      - "A friend at {origin} can visit {options}. Which is the nearer of the two?"
      - "{options}, which one closer to {origin} sef"
      - "Compare {first} and {second}: which has less distance to {origin}?"
      - "If I set off from {origin}, which is closer, {options}?"
      - "Out of {first} and {second}, tell me the one nearer {origin}."
      - "na {options} near {origin} pass"
    test:
      - "Would {options} be closer for someone at {origin}?"
      - "I can meet you at {options}. Which is less far from {origin}?"
      - "which is more close to {origin}, {options}"
  farther:
    examples:
      - "Which is farther from {origin}: {options}?"
      - "Out of {first} and {second}, which is the most distant from {origin}?"
      - "Is {first} further from {origin} than {second}?"
      - "Which is the longer journey from {origin}, {options}?"
      - "Leaving {origin}, which takes me a greater distance, {options}?"
    development:
      - "Which of {options} is furthest away from {origin}?"
      - "starting at {origin} whats the longer trip, {options}"
      - "Is {origin} farther from {options}?"
      - "Measured from {origin}, which comes out farther: {options}?"
      - "Which lies at the greater distance from {origin}, {options}?"
      - "{options}, which one far pass from {origin}"
      - "Pick the more remote from {origin}: {options}."
      - "If I set off from {origin}, which is further away, {options}?"
      - "Out of {first} and {second}, tell me the one farther from {origin}."
      - "{options} which is more far from {origin}"
    test:
      - "Would {options} be farther for someone at {origin}?"
      - "Taking {origin} as the start, name the more distant of {first} and {second}."
      - "which one is furthest from {origin} abeg, {options}"
  nearest:
    examples:
      - "Which {kind} is nearest to {origin}?"
      - "I am at {origin}. Where is the closest {kind}?"
      - "Find a {kind} near {origin}."
      - "Where can I get {kind} around {origin}?"
      - "I'm stuck at {origin} and need a {kind} fast. Where should I go?"
      - "Is there any {kind} close by {origin}?"
      - "Which {kind} is the shortest distance from {origin}?"
      - "closest {kind} to {origin}"
    development:
      - "What's the closest {kind} to {origin}?"
      - "need a {kind} close to {origin}, which one is nearest"
      - "Name the {kind} that lies least far from {origin}."
      - "Starting out from {origin}, which {kind} is the closest one?"
      - "Tell me the name of the {kind} located nearest to {origin}."
      - "any {kind} round {origin}? the very closest one"
      - "My sister lives by {origin}. What is her nearest {kind}?"
      - "Locate the {kind} with the least distance to {origin}."
      - "We are staying at {origin}; what is the closest {kind} to us?"
      - "nearest {kind} from {origin} abeg"
    test:
      - "Of every {kind} on the map, which sits closest to {origin}?"
      - "My car broke down at {origin}. What's the nearest {kind}?"
      - "show me {kind} wey near {origin} pass"
  count_within:
    examples:
      - "How many {kinds} are within {radius} of {origin}?"
      - "Count the {kinds} less than {radius} from {origin}."
      - "number of {kinds} in a {radius} radius around {origin}"
    development:
      - "Within {radius} of {origin}, how many {kinds} can I find?"
      - "how many {kinds} dey like {radius} around {origin}"
      - "Give the total of {kinds} no farther than {radius} from {origin}."
      - "How many {kinds} lie at most {radius} away from {origin}?"
      - "Looking {radius} in every direction from {origin}, how many {kinds} are there?"
      - "{kinds} up to {radius} from {origin}, how many be dat"
      - "What number of {kinds} does a circle of {radius} centred on {origin} contain?"
      - "How many {kinds} fall inside a radius of {radius} from {origin}?"
      - "Tell me the number of {kinds} that are under {radius} from {origin}."
      - "around {origin} within {radius} how many {kinds}"
    test:
      - "If I go no more than {radius} from {origin}, how many {kinds} could I reach?"
      - "What is the total number of {kinds} within {radius} around {origin}?"
      - "count {kinds} {radius} from {origin}"
  count_in:
    examples:
      - "How many {kinds} are in {area}?"
      - "What is the number of {kinds} in {area}?"
      - "{area} {kinds} count"
      - "{area} has what quantity of {kinds}?"
    development:
      - "How many {kinds} does {area} have?"
      - "total {kinds} inside {area}?"
      - "Count the {kinds} located in {area} for me."
      - "Across the whole of {area}, how many {kinds} are recorded?"
      - "I'd like a tally of the {kinds} that {area} contains."
      - "how many {kinds} dem get for {area}"
      - "{area} is home to how many {kinds}?"
      - "How many {kinds} exist within the limits of {area}?"
      - "Report the count of {kinds} for {area}."
      - "{area} get how many {kinds}"
    test:
      - "Altogether, how many {kinds} are listed for {area}?"
      - "I'm writing about {area}. How many {kinds} has it got?"
      - "no of {kinds} in {area}"
  direction:
    examples:
      - "In which direction is {target} from {origin}?"
      - "Is {target} north, south, east or west of {origin}?"
      - "If I am at {origin}, which way is {target}?"
      - "Where is {target} relative to {origin}?"
      - "What is the bearing from {origin} to {target}?"
    development:
      - "What compass direction takes me from {origin} to {target}?"
      - "which side of {origin} is {target} on"
      - "Standing in {origin}, which way do I face to see {target}?"
      - "Seen from {origin}, towards which point of the compass does {target} lie?"
      - "Leaving {origin} for {target}, what heading should I take?"
      - "{target} dey which direction from {origin}"
      - "Give the direction of {target} with respect to {origin}."
      - "On a compass, where does {target} lie from {origin}?"
      - "Travelling from {origin} to {target}, in what direction am I moving?"
      - "from {origin} which way be {target}"
    test:
      - "Which compass point leads from {origin} towards {target}?"
      - "Relative to {origin}, in what direction does {target} sit?"
      - "what direction is {target} if im at {origin}"
  where:
    examples:
      - "Where is {origin}?"
      - "In which local government area is {origin}?"
      - "Where can I find {origin}?"
      - "Help me locate {origin}."
      - "{origin} is on which side of the city"
      - "What area does {origin} belong to?"
    development:
      - "Which district is {origin} located in?"
      - "{origin} is in what area"
      - "What part of town is {origin} in?"
      - "Whereabouts would I come across {origin}?"
      - "Tell me the neighbourhood in which {origin} stands."
      - "pls where exactly dem put {origin}"
      - "I am trying to find {origin}. Which area should I look in?"
      - "In what locality does one find {origin}?"
      - "Could you say where {origin} is situated?"
      - "so where is {origin} again"
    test:
      - "Which part of the state is {origin} found in?"
      - "A driver is asking for {origin}. Where is it?"
      - "where {origin} dey"
  what:
    examples:
      - "What kind of place is {origin}?"
      - "What is {origin}?"
      - "Tell me about {origin}."
      - "Is {origin} a {kind}?"
      - "{origin} is classed as what"
    development:
      - "What type of facility is {origin}?"
      - "{origin} - what sort of place is that"
      - "Which category does {origin} fall under?"
      - "How would you classify {origin}?"
      - "I saw {origin} on a sign. What type of place is it?"
      - "{origin} na which kind place"
      - "Under what heading is {origin} listed?"
      - "What class of place does {origin} belong to?"
      - "I have never heard of {origin}. What sort of thing is it?"
      - "wetin be {origin}"
    test:
      - "What sort of establishment is {origin}?"
      - "The name {origin} came up in a meeting. What kind of place is it?"
      - "{origin} is a what"
  near:
    examples:
      - "What is near {origin}?"
      - "Which place is closest to {origin}?"
      - "What can I find around {origin}?"
      - "anything interesting around {origin}"
      - "What lies beside {origin}?"
      - "What places are close to {origin}?"
    development:
      - "What is right next to {origin}?"
      - "whats the closest thing to {origin}"
      - "Name the nearest neighbour of {origin}."
      - "Which named place is the shortest way from {origin}?"
      - "Apart from {origin} itself, what is the nearest place to it?"
      - "wetin dey beside {origin}"
      - "Tell me what stands closest by {origin}."
      - "What is the closest other place to {origin}?"
      - "Which place would I reach first on leaving {origin}?"
      - "what else is near {origin}"
    test:
      - "Which place neighbours {origin} most closely?"
      - "I have an hour to spare at {origin}. What is the nearest place?"
      - "whats close by {origin}"
  other:
    examples:
      - "What time does {origin} open?"
      - "How many people live in {origin}?"
      - "Who owns {origin}?"
      - "How long does it take to drive from {origin} to {target}?"
      - "What is the phone number of {origin}?"
      - "What does a {kind} in {area} charge?"
      - "When do the {kinds} near {origin} close?"
      - "What is the weather at {point}?"
      - "Which is cheaper, {options}, from {origin}?"
      - "Who runs the {kinds}?"
      - "Which bus goes from {origin} to {target}?"
      - "How much is the fare from {origin} to {target}?"
      - "Is {origin} safe?"
      - "How big is {area}?"
      - "What is the history of {origin}?"
    development:
      - "When was {origin} built?"
      - "how many staff work at {origin}"
      - "What is the weather like at {origin} today?"
      - "In what year did {origin} get its name?"
      - "How many visitors come to {origin} each week?"
      - "who be the person in charge of {origin}"
      - "Does {origin} have free wifi?"
      - "How much does it cost to enter {origin}?"
      - "Who designed {origin}?"
      - "is {origin} open on sundays"
    test:
      - "How old is {origin}?"
      - "Is there parking at {origin}?"
      - "how much is rent around {origin}"
  distance_to_kind:
    examples:
      - "How far is the nearest {kind} from {origin}?"
      - "How many km from {origin} to the closest {kind}?"
  farthest:
    examples:
      - "Which {kind} is farthest from {origin}?"
  apart:
    examples:
      - "Which two of {first}, {second} and {target} are the farthest apart?"
  count_all:
    examples:
      - "How many {kinds} are there?"
  inside:
    examples:
      - "Is {origin} in {area}?"
  list:
    examples:
      - "List the {kinds} in {area}."
      - "Name all the {kinds}."
      - "What {kinds} are there in {area}?"
      - "Which {kinds} are within {radius} of {origin}?"
  most:
    examples:
      - "Which area has the most {kinds}?"
      - "Are there more {kinds} in {options}?"
  fewest:
    examples:
      - "Which area has the fewest {kinds}?"
