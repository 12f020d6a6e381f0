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
       quick question, quick one, by the way, by air, btw, asap, tho, again]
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
  nearer: [less far, less distant, not as far, not so far]
  area: [axis]
  nearest: [least far away, least far, least distant, neatest, near pass, close pass, near me pass]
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
  farther: [further, not as close, not as near, not so close, less close, less near]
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
      - "What would I be standing at if my phone showed {point}?"
      - "These numbers were on a receipt: {point}. Which place do they mark?"
      - "who knows which place is at {point}"
      - "Which place is at {point}?"
      - "What would I find at the coordinates {point}?"
      - "Name the place located at {point}."
      - "Can you tell me which landmark sits at {point}?"
      - "Please identify the spot that {point} refers to."
      - "My brother sent me a pin reading {point}. What place is that?"
      - "The delivery note only says {point}, so which place does it mean?"
      - "If I stood exactly at {point}, what place would I be at?"
      - "wetin dey for {point}"
      - "whats at {point}"
      - "{point} which place be this"
      - "pls check what place {point} points to"
      - "Which place sits at {point}?"
      - "My passenger sent only this pin, {point}. What place is that?"
      - "Please identify the site recorded at {point}."
      - "If I stood exactly on {point}, what place would I be at?"
      - "Our survey sheet lists {point} without a name. Which place does it refer to?"
      - "Could you put a name to the spot at {point}?"
      - "The coordinates {point} belong to which place?"
      - "Tell me what I would find at {point}."
      - "got this pin {point} what place is it"
      - "abeg which place be {point}"
      - "{point} name of the place pls"
    test:
      - "What would I find if I went to {point}?"
      - "My brother sent me a pin at {point}; which place is that?"
      - "abeg which place dey for {point}"
      - "Name the place that sits at the coordinates {point}."
      - "The delivery note only says {point}, so can you tell me what is there?"
      - "{point} what place is this pls"
      - "Which landmark does the position {point} correspond to?"
      - "Please identify the spot marked by {point}."
      - "any idea whats at {point}"
      - "Which place sits at the coordinates {point}?"
      - "My cousin sent me {point} with no explanation; what place is that?"
      - "If I drop a pin on {point}, what does it land on?"
      - "The delivery note only says {point}, so can you name the place there?"
      - "What would I find standing exactly at {point}?"
      - "{point} na which place be that"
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
      - "Please convert the location of {origin} into {notation}."
      - "My map app takes {notation}. What should I enter for {origin}?"
      - "{origin} position in {notation} quick"
      - "Give me the position of {origin} in {notation}."
      - "Using {notation}, how would you write the location of {origin}?"
      - "Could you look up the {notation} coordinates for {origin}?"
      - "Express the exact location of {origin} as {notation}."
      - "I'm filling in a survey form and need {origin} in {notation}."
      - "My GPS only accepts {notation}. What should I enter for {origin}?"
      - "What is the {notation} reading for {origin}?"
      - "{origin} coords in {notation} pls"
      - "abeg send me {notation} coordinates for {origin}"
      - "wetin be the gps position of {origin} for {notation}"
      - "need the {notation} for {origin}"
      - "I am filling in an inspection form. Kindly supply the position of {origin} in {notation}."
      - "Give me a {notation} reading for {origin}."
      - "For my geography assignment, I need {origin} expressed in {notation}."
      - "Can you look up {origin} and return its coordinates as {notation}?"
      - "Where exactly does {origin} fall in {notation}?"
      - "Please state the {notation} reference for {origin}."
      - "abeg drop {origin} coordinates for {notation}"
      - "{origin} gps in {notation} pls"
      - "need the {notation} coords for {origin}"
      - "wetin be {origin} position in {notation}"
    test:
      - "How would the position of {origin} be written in {notation}?"
      - "I am filling in a survey form and need the coordinates of {origin} in {notation}."
      - "Using {notation}, state the exact location of {origin}."
      - "My GPS only accepts {notation}, so what should I enter for {origin}?"
      - "need {notation} coords for {origin} pls"
      - "What are {origin}'s map coordinates, expressed in {notation}?"
      - "wetin be the position of {origin} in {notation}"
      - "Could you write out the position of {origin} in {notation}?"
      - "I'm filling in a survey form and need the coordinates of {origin} in {notation}."
      - "pls drop {origin} coordinates in {notation}"
      - "Using {notation}, what are the coordinates for {origin}?"
      - "Our driver's GPS only takes {notation}, so what should he enter for {origin}?"
      - "wetin be the {notation} coordinates of {origin}"
      - "Look up {origin} and give me its {notation} reading."
      - "How is the location of {origin} expressed in {notation}?"
      - "need coords for {origin}, {notation} format"
  distance:
    examples:
      - "How far is {target} from {origin}?"
      - "What is the distance between {origin} and {target}?"
      - "How many kilometres is it from {origin} to {target}?"
      - "Is {origin} close to {target}?"
      - "How long is the straight line joining {origin} and {target}?"
      - "I want to go from {origin} to {target}, is it far"
      - "{origin} to {target}, how many km"
      - "By the map, {target} lies how many km away from {origin}?"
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
      - "Roughly what distance separates {origin} from {target}?"
      - "I live at {origin} and work at {target}. How far is that in a straight line?"
      - "km between {origin} and {target} pls"
      - "How far is {origin} from {target} in a straight line?"
      - "What is the distance between {origin} and {target} as the crow flies?"
      - "How many kilometres separate {origin} and {target}?"
      - "Measure the direct distance from {origin} to {target}."
      - "Ignoring the roads, how far apart are {origin} and {target}?"
      - "I'm setting up a radio link. What's the straight-line gap between {origin} and {target}?"
      - "For my geography homework, how long is a straight line joining {origin} to {target}?"
      - "Could you work out how far away {target} lies from {origin}, point to point?"
      - "how many km from {origin} to {target} straight line"
      - "abeg how far {origin} take be from {target} if we draw straight line"
      - "distance btw {origin} and {target}"
      - "{origin} to {target} how far as the crow flies"
      - "How far is {origin} from {target} as the crow flies?"
      - "What is the straight-line distance between {origin} and {target}?"
      - "We are planning a radio link. How far apart are {origin} and {target}?"
      - "Ignoring the roads, how many kilometres separate {origin} from {target}?"
      - "Please measure the direct distance from {origin} to {target}."
      - "My grandson and I are arguing. How long is a straight line from {origin} to {target}?"
      - "By air, {target} is how many kilometres away from {origin}?"
      - "Work out the gap between {origin} and {target}, point to point."
      - "abeg how {origin} take far from {target} if we draw straight line"
      - "{origin} to {target} direct distance pls"
      - "how far apart is {origin} and {target} on the map"
    test:
      - "As the crow flies, how far apart are {origin} and {target}?"
      - "I am planning a radio link, so what is the direct distance from {origin} to {target}?"
      - "how many km from {origin} reach {target} if na straight line"
      - "Measure the straight-line gap between {origin} and {target}."
      - "My friend and I are arguing: how far is {target} from {origin}, ignoring the roads?"
      - "{origin} to {target} straight distance pls"
      - "How many kilometres separate {origin} from {target} in a straight line?"
      - "How long would a straight line joining {origin} and {target} be?"
      - "abeg how far {target} take dey from {origin} point to point"
      - "As the crow flies, how far is {target} from {origin}?"
      - "I'm setting up a radio link, so what is the direct distance between {origin} and {target}?"
      - "how many km from {origin} reach {target} for straight line"
      - "Measure the straight line joining {origin} and {target} for me."
      - "{origin} to {target} straight line distance pls"
      - "My brother and I are arguing about this: how far apart are {origin} and {target} in a straight line?"
      - "How wide is the gap between {origin} and {target}, measured point to point?"
      - "abeg how far apart {origin} and {target} be, no be by road"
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
      - "Would {options} be closer for someone at {origin}?"
      - "I can meet you at {options}. Which is less far from {origin}?"
      - "which is more close to {origin}, {options}"
      - "Is {first} or {second} nearer to {origin}?"
      - "Between {first} and {second}, which lies the shorter distance from {origin}?"
      - "Tell me which one is nearer {origin}: {options}."
      - "Of {first} and {second}, which is less far from {origin}?"
      - "I'm staying at {origin} this week. Which is closer to me, {options}?"
      - "We can meet at {options}; which one is nearer to {origin}?"
      - "Compare {first} with {second} and pick the one closest to {origin}."
      - "which one near {origin} pass, {options}"
      - "{options} which is closer to {origin}"
      - "i dey {origin}, between {first} and {second} which one close pass"
      - "btw {first} and {second} whats nearer {origin}"
      - "Between {first} and {second}, which one lies nearer to {origin}?"
      - "My shop is at {origin}. Is {options} closer to me?"
      - "Of {first} and {second}, pick the one at the shorter distance from {origin}."
      - "Is {origin} nearer to {first} or to {second}?"
      - "My knees are not what they were. Which is less far from {origin}, {options}?"
      - "Compare {first} with {second} and tell me which is closer to {origin}."
      - "Starting from {origin}, which would be the nearer one: {options}?"
      - "i dey {origin}, between {first} and {second} which one near me pass"
      - "pls is {first} closer to {origin} than {second} or the other way round"
    test:
      - "Which lies closer to {origin}, {options}?"
      - "I am staying at {origin} this week; is {first} or {second} nearer to me?"
      - "between {first} and {second} which one near {origin} pass"
      - "Of {first} and {second}, which is the shorter distance from {origin}?"
      - "We want to meet close to {origin}, so which is nearer, {options}?"
      - "{options} which ones closer to {origin}"
      - "Compare {first} with {second} and tell me which is nearer {origin}."
      - "i dey {origin} which one close to me pass {options}"
      - "I'm lodging at {origin} this weekend; is {first} or {second} nearer to me?"
      - "{options}, which one near {origin} pass"
      - "Between {first} and {second}, pick the one that is a shorter distance from {origin}."
      - "Starting from {origin}, which is less far away: {options}?"
      - "is {first} or {second} closer to {origin} pls"
      - "My mum can't go far from {origin}, so which is the closer one, {options}?"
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
      - "Would {options} be farther for someone at {origin}?"
      - "Taking {origin} as the start, name the more distant of {first} and {second}."
      - "which one is furthest from {origin} abeg, {options}"
      - "Is {first} or {second} further away from {origin}?"
      - "Between {first} and {second}, which lies at the greater distance from {origin}?"
      - "Tell me which is more distant from {origin}: {options}."
      - "Measured from {origin}, which of {first} and {second} is further off?"
      - "I live beside {origin} and want a long walk. Which is farther, {options}?"
      - "We have to drop one stop, so which is furthest from {origin}, {options}?"
      - "Out of {first} and {second}, pick the one that is not as close to {origin}."
      - "which one far pass from {origin}, {options}"
      - "{options} which is further from {origin}"
      - "i dey {origin}, between {first} and {second} which one far pass"
      - "from {origin} is {first} farther or {second}"
      - "Between {first} and {second}, which lies further away from {origin}?"
      - "I have two deliveries leaving {origin}. Which is the more distant stop, {options}?"
      - "Of {first} and {second}, name the one at the greater distance from {origin}."
      - "Is {origin} further from {first} or from {second}?"
      - "Our hotel is at {origin}. Would {options} be farther from us?"
      - "Measured from {origin}, which one is further out: {options}?"
      - "Please check {first} against {second} and say which is farther off from {origin}."
      - "from {origin} whats the farther one {first} or {second}"
    test:
      - "Which lies further away from {origin}, {options}?"
      - "I start my deliveries at {origin}; is {first} or {second} farther from there?"
      - "between {first} and {second} which one far pass from {origin}"
      - "Of {first} and {second}, which is the greater distance from {origin}?"
      - "My mother lives by {origin}, so which is farther from her, {options}?"
      - "{options} which ones further from {origin}"
      - "Pick whichever of {first} and {second} is more distant from {origin}."
      - "from {origin} which one far well pass the other {options}"
      - "Which is further away from {origin}, {options}?"
      - "I have two deliveries from {origin}; which is the more distant, {first} or {second}?"
      - "Is it {options} that lies farther from {origin}?"
      - "{options}, which is further from {origin} pls"
      - "We set off from {origin} tomorrow, so tell me which is farther out: {options}."
      - "Measured from {origin}, does {first} or {second} come out the longer way off?"
      - "from {origin} which one far more, {options}"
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
      - "Of every {kind} on the map, which sits closest to {origin}?"
      - "My car broke down at {origin}. What's the nearest {kind}?"
      - "show me {kind} wey near {origin} pass"
      - "What is the closest {kind} to {origin}?"
      - "Find me the {kind} that lies the shortest distance from {origin}."
      - "Starting from {origin}, which {kind} is the least far away?"
      - "Could you name the nearest {kind} to {origin}, please?"
      - "I've just arrived at {origin}. Which {kind} is closest?"
      - "My mother is waiting at {origin} and needs the nearest {kind}. Which is it?"
      - "Around {origin}, what {kind} is closer than any other?"
      - "closest {kind} to {origin} pls"
      - "which {kind} near {origin} pass"
      - "abeg i dey {origin}, which {kind} close pass"
      - "im at {origin} whats the nearest {kind}"
      - "I have just moved to {origin}. What is the closest {kind}?"
      - "Please find the {kind} at the shortest distance from {origin}."
      - "If someone is at {origin}, which {kind} is closest at hand?"
      - "My mother is waiting at {origin}. Name the {kind} nearest to her."
      - "Do you know the closest {kind} to {origin}?"
      - "Around {origin}, which {kind} is the least far away?"
      - "Point me to whichever {kind} lies closest to {origin}."
      - "abeg which {kind} near {origin} pass"
      - "i dey find the {kind} wey close pass to {origin}"
    test:
      - "I have just got down at {origin}; what is the closest {kind}?"
      - "Find me the {kind} that lies closest to {origin}."
      - "My aunt is moving next to {origin}, so which {kind} will be nearest to her?"
      - "Starting from {origin}, can you name the nearest {kind}?"
      - "What is the name of the {kind} nearest {origin}?"
      - "im at {origin} which {kind} is closest to me"
      - "I've just been dropped off at {origin}; what is the closest {kind}?"
      - "Point me to the {kind} that lies nearest {origin}."
      - "For someone standing at {origin}, which {kind} is least far away?"
      - "My aunt is waiting at {origin}, so please find the nearest {kind} to her."
      - "Do you know the name of the {kind} closest to {origin}?"
      - "i dey {origin} now, abeg show me the nearest {kind}"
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
      - "If I go no more than {radius} from {origin}, how many {kinds} could I reach?"
      - "What is the total number of {kinds} within {radius} around {origin}?"
      - "count {kinds} {radius} from {origin}"
      - "Count the {kinds} in a {radius} radius around {origin}."
      - "What is the number of {kinds} no more than {radius} from {origin}?"
      - "Within {radius} of {origin}, how many {kinds} can be found?"
      - "Give me the total of {kinds} lying {radius} or less from {origin}."
      - "I may rent a flat by {origin}. How many {kinds} are there within {radius}?"
      - "For a class project, how many {kinds} fall inside a circle of radius {radius} centred on {origin}?"
      - "If I look up to {radius} away from {origin}, how many {kinds} will I find?"
      - "how many {kinds} dey within {radius} of {origin}"
      - "no of {kinds} within {radius} from {origin}"
      - "abeg count {kinds} wey no pass {radius} from {origin}"
      - "{kinds} around {origin}, {radius} max, how many"
      - "Count the {kinds} lying no more than {radius} from {origin}."
      - "We are planning an outreach at {origin}. How many {kinds} fall inside a {radius} radius?"
      - "If I draw a circle of radius {radius} around {origin}, how many {kinds} are in it?"
      - "What is the number of {kinds} at most {radius} away from {origin}?"
      - "I want to rent near {origin}. Within {radius} of it, how many {kinds} are there?"
      - "Kindly give the total of {kinds} in a {radius} radius of {origin}."
      - "Going up to {radius} in every direction from {origin}, how many {kinds} would I find?"
      - "no of {kinds} {radius} around {origin} pls"
      - "{origin} has how many {kinds} within {radius}"
    test:
      - "How many {kinds} fall inside a {radius} radius of {origin}?"
      - "I may rent near {origin}, so how many {kinds} are within {radius} of it?"
      - "Count the {kinds} that are no more than {radius} from {origin}."
      - "For a school project, I need the number of {kinds} within {radius} of {origin}."
      - "no of {kinds} in {radius} radius around {origin} pls"
      - "Going out up to {radius} from {origin} in every direction, how many {kinds} are there?"
      - "What is the total number of {kinds} located {radius} or less from {origin}?"
      - "How many {kinds} are no more than {radius} from {origin}?"
      - "I'm thinking of renting by {origin}; how many {kinds} fall within {radius} of it?"
      - "Count the {kinds} inside a {radius} radius around {origin}."
      - "If I draw a circle reaching {radius} out from {origin}, how many {kinds} does it contain?"
      - "no of {kinds} within {radius} from {origin} pls"
      - "For my school project, I need the total number of {kinds} up to {radius} away from {origin}."
      - "Within {radius} of {origin}, what is the tally of {kinds}?"
      - "{kinds} wey no pass {radius} from {origin}, dem be how many"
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
      - "Altogether, how many {kinds} are listed for {area}?"
      - "I'm writing about {area}. How many {kinds} has it got?"
      - "no of {kinds} in {area}"
      - "How many {kinds} are there in {area}?"
      - "Count the {kinds} located in {area}."
      - "What is the total number of {kinds} in {area}?"
      - "Could you give me a tally of the {kinds} across {area}?"
      - "We're moving to {area} next month. How many {kinds} does it have?"
      - "I'm writing a report and need the number of {kinds} inside {area}."
      - "In the whole of {area}, how many {kinds} can one find?"
      - "how many {kinds} dey {area}"
      - "number of {kinds} in {area} pls"
      - "abeg help me count all the {kinds} for {area}"
      - "What is the total number of {kinds} located in {area}?"
      - "I am preparing a council report. How many {kinds} does {area} have?"
      - "Please count all the {kinds} inside {area}."
      - "Across the whole of {area}, how many {kinds} can be found?"
      - "My daughter has been posted to {area}. How many {kinds} are in that district?"
      - "Give me a tally of the {kinds} within the boundaries of {area}."
      - "{area} get how many {kinds} sef"
      - "total {kinds} in {area} pls"
      - "pls help me count the {kinds} for {area}"
    test:
      - "We are thinking of moving to {area}; how many {kinds} are in that district?"
      - "how many {kinds} dey inside {area}"
      - "Give me a count of the {kinds} located in {area}."
      - "I am writing a report and need the number of {kinds} across {area}."
      - "In the whole of {area}, how many {kinds} can be found?"
      - "What is the tally of {kinds} within the boundaries of {area}?"
      - "How many {kinds} does {area} have altogether?"
      - "We're moving to {area} next month; how many {kinds} are in that district?"
      - "Across the whole of {area}, what is the number of {kinds}?"
      - "I'm writing a report for work, so please total up the {kinds} in {area}."
      - "Can you tell me how many {kinds} fall inside the boundaries of {area}?"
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
      - "Which compass point leads from {origin} towards {target}?"
      - "Relative to {origin}, in what direction does {target} sit?"
      - "what direction is {target} if im at {origin}"
      - "Seen from {origin}, in what compass direction does {target} lie?"
      - "Give me the compass direction from {origin} to {target}."
      - "Which point of the compass is {target} at, relative to {origin}?"
      - "I'm standing at {origin}. Which way should I face to look towards {target}?"
      - "We're mounting an antenna at {origin}; in what compass direction should it point for {target}?"
      - "If a bird flew straight from {origin} to {target}, which way would it be heading?"
      - "what direction is {target} from {origin}"
      - "if i dey {origin}, {target} dey north abi south abi east abi west"
      - "{origin} to {target} which compass direction"
      - "from {origin} na which direction {target} dey"
      - "In which compass direction is {target} from {origin}?"
      - "Standing at {origin}, which way on the compass should I face to look towards {target}?"
      - "I am mounting an antenna at {origin}. In what direction does {target} lie?"
      - "Please give the compass direction from {origin} to {target}."
      - "Seen from {origin}, towards which point of the compass is {target}?"
      - "I am sketching a map for class. On which compass side of {origin} does {target} go?"
      - "What compass heading would a bird take leaving {origin} for {target}?"
      - "from {origin} which direction {target} dey"
      - "{target} is what direction from {origin}"
      - "if i stand for {origin}, {target} na north south east abi west"
      - "compass direction {origin} to {target} pls"
    test:
      - "Seen from {origin}, in which compass direction does {target} lie?"
      - "I am standing at {origin}, so which compass direction should I face to point at {target}?"
      - "from {origin} {target} dey north south east abi west"
      - "Give the compass direction of {target} relative to {origin}."
      - "We are mounting an antenna at {origin}; towards which point of the compass is {target}?"
      - "what direction is {target} from {origin} pls"
      - "Is {target} to the north, south, east or west of {origin}?"
      - "What compass heading leads straight from {origin} to {target}?"
      - "if i stand for {origin} which direction {target} dey"
      - "I'm mounting an antenna at {origin}; which way on the compass should it face to point at {target}?"
      - "from {origin}, {target} dey north, south, east or west"
      - "Give me the compass direction from {origin} towards {target}."
      - "I'm sketching a map for visitors, so on which compass side of {origin} does {target} belong?"
      - "What heading would a bird take leaving {origin} straight for {target}?"
      - "if i stand for {origin} which direction i go face to see {target}"
  where:
    examples:
      - "Where is {origin}?"
      - "In which local government area is {origin}?"
      - "Where can I find {origin}?"
      - "Help me locate {origin}."
      - "{origin} is on which side of the city"
      - "What area does {origin} belong to?"
      - "I have a delivery for {origin} tomorrow. What area is that in?"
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
      - "Which part of the state is {origin} found in?"
      - "A driver is asking for {origin}. Where is it?"
      - "where {origin} dey"
      - "In which area is {origin}?"
      - "Which neighbourhood does {origin} belong to?"
      - "Tell me the district where {origin} is located."
      - "Whereabouts in the city can I find {origin}?"
      - "I have an interview at {origin} tomorrow. What area is that in?"
      - "My driver has never heard of {origin}, so which part of the city is it in?"
      - "Do you know what locality {origin} falls under?"
      - "which area {origin} dey"
      - "{origin} is in what part of town"
      - "abeg na which side of town {origin} dey"
      - "what area is {origin} in again"
      - "In which part of town is {origin}?"
      - "What area is {origin} located in?"
      - "I am new to the city. Which neighbourhood would I find {origin} in?"
      - "Please state the district that {origin} falls under."
      - "Whereabouts in the city is {origin}?"
      - "A customer wants goods sent to {origin}. What side of town is that?"
      - "Do you know which locality {origin} belongs to?"
      - "Remind me of the area where {origin} is situated."
      - "abeg na which side of town be {origin}"
      - "what axis is {origin} in pls"
    test:
      - "In what part of town will I find {origin}?"
      - "I have an interview at {origin} tomorrow; which area is it in?"
      - "abeg which area {origin} dey"
      - "Tell me the neighbourhood that {origin} belongs to."
      - "My driver has never heard of {origin}, so what district is it in?"
      - "{origin} is in which side of town"
      - "Whereabouts in the city is {origin} situated?"
      - "Which locality does {origin} fall under?"
      - "In which part of town will I find {origin}?"
      - "I've been invited to {origin} on Saturday; what area is it in?"
      - "{origin} is in what part of town pls"
      - "The taxi driver doesn't know {origin}, so which district do I tell him?"
      - "What locality does {origin} fall under?"
  what:
    examples:
      - "What kind of place is {origin}?"
      - "What is {origin}?"
      - "Tell me about {origin}."
      - "Is {origin} a {kind}?"
      - "{origin} is classed as what"
      - "A friend told me of {origin}, and I never heard of it. What sort of place is it?"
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
      - "What sort of establishment is {origin}?"
      - "The name {origin} came up in a meeting. What kind of place is it?"
      - "{origin} is a what"
      - "What type of establishment is {origin}?"
      - "Which category does {origin} fall into?"
      - "Tell me what sort of place {origin} is."
      - "I keep seeing {origin} on signboards. What sort of place is it?"
      - "A colleague mentioned {origin}, but what type of place is that?"
      - "What exactly is {origin}?"
      - "wetin be {origin} sef"
      - "what kinda place is {origin}"
      - "{origin} is what type of spot pls"
      - "I keep hearing conductors call out {origin}. What sort of place is it?"
      - "Under which category does {origin} fall?"
      - "Please tell me what type of establishment {origin} is."
      - "My son mentioned {origin} on the phone. What exactly is it?"
      - "{origin} is what manner of place?"
      - "Can you say what sort of facility {origin} is?"
      - "what type of place is {origin} pls"
      - "never heard of {origin} what is it"
    test:
      - "What sort of place is {origin}?"
      - "A colleague keeps mentioning {origin}; what type of place is it?"
      - "Tell me which category of place {origin} falls into."
      - "I saw {origin} on a signboard and wondered what kind of place it is."
      - "How would you classify {origin} as a place?"
      - "what typa place is {origin}"
      - "My colleague keeps mentioning {origin}; what type of place is it?"
      - "Tell me which category of place {origin} comes under."
      - "I saw the name {origin} on a signboard, but what kind of establishment is that?"
      - "What exactly is {origin}, in a word or two?"
      - "what kinda spot is {origin}"
  near:
    examples:
      - "What is near {origin}?"
      - "Which place is closest to {origin}?"
      - "What can I find around {origin}?"
      - "anything interesting around {origin}"
      - "What lies beside {origin}?"
      - "wetin else near {origin} pass"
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
      - "Which place neighbours {origin} most closely?"
      - "I have an hour to spare at {origin}. What is the nearest place?"
      - "whats close by {origin}"
      - "What is the nearest other place to {origin}, of any kind?"
      - "Name the one landmark that lies nearest {origin}."
      - "What is the closest neighbour of {origin} on the map?"
      - "Apart from {origin} itself, what is the very nearest place to it?"
      - "I need a landmark for my dispatch rider. What's the closest thing to {origin}?"
      - "I'm early for my appointment at {origin}; which other place is nearest, whatever it is?"
      - "Of all the places around {origin}, which is the shortest distance away?"
      - "wetin near {origin} pass"
      - "closest place to {origin}, any type"
      - "whats right next to {origin}"
      - "abeg which other place close to {origin} pass"
      - "Which other place is closest to {origin}?"
      - "My driver cannot find {origin}. What is the nearest landmark of any kind?"
      - "Name the one place that lies nearest to {origin}, whatever its type."
      - "Apart from {origin} itself, which place is the shortest distance from it?"
      - "I am waiting outside {origin}. What is the very nearest place to here?"
      - "Of all the places around {origin}, which is the nearest?"
      - "Please tell me what stands closest to {origin}."
      - "which place dey closest to {origin} abeg"
      - "whats the nearest thing to {origin}"
    test:
      - "Which other place lies closest to {origin}?"
      - "I need a landmark for my rider, so what is the closest place to {origin}?"
      - "which place near {origin} pass"
      - "Name the nearest neighbour of {origin}, whatever kind of place it is."
      - "I will be early at {origin}; which other spot is nearest to it?"
      - "whats the closest thing to {origin} on the map"
      - "Of all the places around {origin}, which one is the least distance away?"
      - "What is right next to {origin}, closer than anything else?"
      - "abeg wetin dey closest to {origin} any kind place"
      - "Which other place, of any type, is closest to {origin}?"
      - "I need a landmark for my dispatch rider; what is the very nearest place to {origin}?"
      - "which place near {origin} pass, any kind"
      - "Name the nearest neighbour of {origin}, whatever it happens to be."
      - "Apart from {origin} itself, what lies the shortest distance from it?"
      - "I'll get to {origin} early, so which other spot is nearest to it?"
      - "Of all the places around {origin}, which one sits closest?"
      - "abeg wetin dey closest to {origin}"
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
      - "How old is {origin}?"
      - "Is there parking at {origin}?"
      - "how much is rent around {origin}"
      - "What time does {origin} open on Saturdays?"
      - "How much does it cost to get into {origin}?"
      - "Who is in charge of {origin}?"
      - "Tell me the story of how {origin} got its name."
      - "In what year was {origin} established?"
      - "I'm taking my children along. Is {origin} worth the visit?"
      - "I left my bag at {origin} yesterday; what is their phone number?"
      - "How many people visit {origin} each day?"
      - "{origin} don close for today"
      - "is {origin} safe at night"
      - "abeg who get {origin}"
      - "which day is {origin} least crowded"
      - "What time does {origin} close on Saturdays?"
      - "I am bringing my grandchildren. How much does it cost to enter {origin}?"
      - "My shift ends late. Is it safe around {origin} at night?"
      - "Please send me a phone number for {origin}."
      - "How many people visit {origin} in a day?"
      - "Tell me how {origin} got its name."
      - "traffic dey {origin} now"
      - "is {origin} worth going to"
      - "abeg dem dey hire for {origin}"
      - "does {origin} flood when it rains"
    test:
      - "I am taking the children to {origin}; how much will it cost to get in?"
      - "who be the oga for {origin}"
      - "My cousin recommended {origin}, but do people think it is any good?"
      - "abeg you get {origin} phone number"
      - "How many people work at {origin}?"
      - "In which year was {origin} established?"
      - "is {origin} crowded rn"
      - "What time does {origin} close on Sundays?"
      - "I'm on a tight budget, so how much should I expect to spend at {origin}?"
      - "is {origin} any good tbh"
      - "I'm taking my grandmother along; does {origin} have wheelchair access?"
      - "How many people visit {origin} on a normal day?"
      - "abeg you get phone number for {origin}"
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
