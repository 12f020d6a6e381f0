name: Yoruba
provenance: model-written, not reviewed by a speaker

# The words by which the grader reads Yoruba; en.yaml explains each key.
# Model-written, and not yet reviewed by a Yoruba speaker. Marks are ignored in matching.
grading:
  phrases:
    "yes": ["bẹ́ẹ̀ ?ni", "bẹ́ ?ni", "bẹ́ẹ̀ ?ni o", "òótọ́( ni)?", "òtítọ́( ni)?", "ó rí bẹ́ẹ̀"]
    "no": [rárá, rárá o, "bẹ́ẹ̀ ?kọ́", "bẹ́ ?kọ́", "ó ?tì( o)?", "irọ́( ni)?", "kò rí bẹ́ẹ̀", "kì í ṣe bẹ́ẹ̀"]
    plain_verdict: ["bẹ́ẹ̀ ?ni", "bẹ́ẹ̀ ?kọ́", rárá]
    verdict_lead: [ni, pé, jẹ́, nítorí náà]
    both_verdicts: ["bẹ́ẹ̀ ?ni (tàbí|àbí|àti) (bẹ́ẹ̀ ?kọ́|rárá)"]
    same: ["(ibi|ibì|agbègbè) kan ?náà"]
    different: ["(ibi|agbègbè) (ọ̀tọ̀ọ̀tọ̀|tó yàtọ̀|tí ó yàtọ̀)", wọ́n yàtọ̀]
    negation: [kò, "kì ?í ?ṣe"]
    supposition: [bóyá]

    final_answer: ["ìdáhùn( mi| náà| ìkẹyìn| tó tọ́)?( ni( pé)?| jẹ́|(?= ?:))"]
    conclusion: ["nítorí (náà|èyí)", torí náà, "ní (àkótán|ìparí|àpapọ̀)", lápapọ̀, èyí túmọ̀ sí]
    contrast: [ṣùgbọ́n, àmọ́]
    refusal: ["(mi|èmi|n|a|mo) (ò|kò) (mọ̀|lè|rí|ní (ìmọ̀|àlàyé|ìdáhùn|ìsọfúnni|dátà|àǹfààní))",
      "kò (dá mi lójú|yé mi)", "kò sí (nínú|ní inú|ninu) (\\w+ )?(dátà|àkọsílẹ̀|détà)",
      "kò sí (àlàyé|ìsọfúnni|dátà|àkọsílẹ̀)", "dátà (\\w+ )?kò (ní|lè|sọ)"]
    restating: ["ìbéèrè (náà|yìí) (jẹ́|dá) (nípa|lórí)"]
    working: ["jẹ́ kí (a|n)", "àkọ́kọ́(?=,)", "láti (mọ̀|dáhùn|ṣírò)"]
    next_turn: [ìbéèrè]
    denial: ["kò sí (ibi|ibì|ibikíbi)"]
    there_is_no: [kò sí]
    finds_none: ["(ò|kò) rí( \\w+){1,3} kankan"]
    speaker: [mi, mo, èmi]
    guess: ["mo (rò|lérò)", ó ṣeé ṣe, ó wà ní]

    and: [àti]
    or: [tàbí, àbí]
    rejects_next: ["kì ?í ?ṣe", ju, dípò, yàtọ̀ sí, kò sí ní]
    rejects_last: [kọ́, "kò (súnmọ́|sún mọ́)"]
    beside: [nítòsí, lẹ́gbẹ̀ẹ́]
    asks: [wo, èwo, ibo, níbo, kí ni, kí ló, dárúkọ, ṣé]
    near: ["sún ?mọ́", "kò jìn(n?à)?"]
    far: ["jìn(n?à)?", "kò sún ?mọ́"]
    chosen: ["ni (ó|o)", ló]
    copula: [ni]
    common: [nítòsí, ìtòsí, lẹ́gbẹ̀ẹ́, apá, àwọn, ibi, bóyá, ṣùgbọ́n,
      ṣé, ǹjẹ́, ní, sí, wà, ó, ló, àti, tàbí, láti, láàárín, láàrin, ìlú, agbègbè, àdúgbò, ìpínlẹ̀, ìjọba, ìbílẹ̀,
      ìdáhùn, bẹ́ẹ̀ni, rárá, nínú]
    name_suffix: [èkó, nàìjíríà]

    range: [sí, tàbí]
    between: [láàárín, láàrin]
    number_and: [àti]
    number_plus: ["(ó )?(sì )?lé( ní)?", ólé]
    number_minus: ["(ó )?dín( ní)?", ódín]
    times: [lọ́nà]
    degrees: [dìgírì]
    degrees_first: [dìgírì]
    compass_link: [mọ́, sí]
    and_a_half: ["(àti |àt)?à?àbọ̀"]
    about: [bí, bíi, tó, nǹkan bí]
    straight: [tààrà]
    detour: [ọkọ̀, òpópónà]
    distance: [ìjìnnà, jìnnà]
    total: [àpapọ̀, lápapọ̀]
    other_unit_first: [wákàtí, ìṣẹ́jú, ọjọ́, ọdún, oṣù]
    none: ["kò sí(?= \\w)", kankan]
    not_a_count_after: [lára, nínú, náà]
    not_a_count_before: [ìpínlẹ̀, ìjìnnà]

  # Only the roots that nothing builds; `numerals` makes the rest.
  numbers: {òdo: 0, kan: 1, kan ṣoṣo: 1, ẹyọ kan: 1, ẹyọkan: 1, ogún: 20, ọgbọ̀n: 30, igba: 200,
    ọ̀ọ́dúnrún: 300, irinwó: 400, ẹ̀ẹ́dẹ́gbàá: 1900, ẹgbàá: 2000, ìdajì: 0.5,
    ẹ̀ẹ́dógún: 15, mẹ́ẹ̀ẹ́dógún: 15, kẹẹ̀ẹ́dógún: 15, ẹ̀ẹ́dọ́gbọ̀n: 25, mẹ́ẹ̀ẹ́dọ́gbọ̀n: 25, kẹẹ̀ẹ́dọ́gbọ̀n: 25}
  scales: {ọgọ́rùn-ún: 100, ẹgbẹ̀rún: 1000, ọ̀kẹ́: 20000, mílíọ̀nù: 1000000, bílíọ̀nù: 1000000000}
  # The multiplier follows its scale: ẹgbẹ̀rún méjì is 2,000.
  scale_first: true
  numerals:
    # Spellings that sound alike: a long vowel, the echo of márùn-ún, and a nasal before a link.
    sounds: {'([aeiou])\1+': '\1', '([au]n)\1': '\1', '(ka|ri|ru)(?=din?l|lel)': '\1n'}
    units: {ọ̀kan: 1, èjì: 2, ẹ̀ta: 3, ẹ̀rin: 4, àrún: 5, ẹ̀fà: 6, èje: 7, ẹ̀jọ: 8, ẹ̀sán: 9, ẹ̀wá: 10}
    # [times, plus]: a form is worth times × unit + plus. A stem is its unit with the vowel elided.
    forms:
      "{unit}": [1, 0]  # counting: èjì
      "m{unit}": [1, 0]  # after a noun: méjì
      "{unit}lá": [1, 10]
      "m{unit}lá": [1, 10]
      "k{unit}lá": [1, 10]
      "ogó{stem}": [20, 0]  # ogójì, two twenties
      "àádọ́{stem}": [20, -10]  # àádọ́ta, ten from three twenties
      "ẹgbẹ̀{stem}": [200, 0]
      "ẹ̀ẹ́dẹ́gbẹ̀{stem}": [200, -100]
      "ẹgbàá{stem}": [2000, 0]
      "ẹ̀ẹ́dẹ́gbàá{stem}": [2000, -1000]
    # Forms that occur only before a link.
    bound: {okòó: 20, òjì: 40, ọ̀tà: 60, ọ̀rìn: 80, kọkàn: 1, kejì: 2, kẹtà: 3, kẹrìn: 4, karùn: 5}
    # Lé adds the smaller part and dín takes it away: mẹ́rìn-lél-ọ́gbọ̀n is 4 over 30.
    links: {"lé(l|ní?|lí)?": 1, "n?dín?(l|ní?|lí)?": -1}
    # What may be fused to the front of a large numeral: ní in lẹ́gbẹ̀rún, àti, and an ordinal's ì.
    fused: [l, àt, ì]
  doubtful_numbers: [kan, ọ̀kan, òdo, ogún, ọgbọ̀n, igba, èjì, ẹ̀ta, ẹ̀rin, àrún, ẹ̀fà, èje, ẹ̀jọ, ẹ̀sán, ẹ̀wá]
  unit_only_numbers: [ìdajì, ọ̀kẹ́, ẹgbàá]

  units: {kìlómítà: 1, mítà: 0.001, máìlì: 1.609344, ibùsọ̀: 1.609344}
  # The number may follow its unit: kìlómítà méjì.
  unit_first: true

  directions: {àríwá: 0, ìlà oòrùn: 90, ìlà òrùn: 90, gúúsù: 180, gúsù: 180, ìwọ̀ oòrùn: 270, ìwọ̀ òrùn: 270}

  ordinals: {àkọ́kọ́: 1, kìíní: 1, kejì: 2, èkejì: 2, kẹta: 3, ẹ̀kẹta: 3, kẹrin: 4, ẹ̀kẹrin: 4}
  same_words: {àti: and, èkó: lagos, àgbádárìgì: badagry}
  kinds: {market: [ọjà], hospital: [ilé ìwòsàn], clinic: [ilé ìwòsàn], school: [ilé ìwé, ilé ẹ̀kọ́],
    police station: [àgọ́ ọlọ́pàá], filling station: [ilé epo], church: [ṣọ́ọ̀ṣì], mosque: [mọ́ṣáláṣí],
    bank: [báńkì, ilé ìfowópamọ́], hotel: [ilé ìtura, hòtẹ́ẹ̀lì], restaurant: [ilé oúnjẹ],
    post office: [ilé ìfìwéránṣẹ́], bus stop: [ibùdókọ̀], bridge: [afárá]}

questions:
  closed_book: >-
    Ìbéèrè náà jẹ́ nípa {region}. Ìjìnnà jẹ́ ti ìlà tààrà.
    Fi gbólóhùn kúkúrú kan dáhùn. Bí o kò bá mọ̀, sọ bẹ́ẹ̀.
  no_answer: Ìdáhùn kò sí nínú àkọsílẹ̀.
  phrases: {Lagos: Ìpínlẹ̀ Èkó, Badagry: Àgbádárìgì, Surulere: Sùúrùlérè, N km: kìlómítà N,
    area: agbègbè ìṣàkóso, lga: ìjọba ìbílẹ̀, ward: wọ́ọ̀dù, district: ẹkùn, "yes": Bẹ́ẹ̀ ni, "no": Rárá,
    second: kejì, third: kẹta, fourth: kẹrin, north: àríwá, south: gúúsù, east: ìlà oòrùn,
    west: ìwọ̀ oòrùn, north-east: àríwá ìlà oòrùn, south-east: gúúsù ìlà oòrùn,
    south-west: gúúsù ìwọ̀ oòrùn, north-west: àríwá ìwọ̀ oòrùn, decimal degrees: dìgírì dẹ́símà,
    degrees and decimal minutes: dìgírì àti ìṣẹ́jú dẹ́símà,
    "degrees, minutes and seconds": "dìgírì, ìṣẹ́jú àti ìṣẹ́jú àáyá"}
  kinds:
    market: [ọjà]
    health facility: [ilé ìwòsàn, ilé ìwòsàn, ọsibítù, ibùdó ìlera]
    hospital: [ilé ìwòsàn, ilé ìwòsàn, ọsibítù, ibùdó ìlera]
    school: [ilé ìwé, ilé ìwé, ilé ẹ̀kọ́, yunifásítì]
    police station: [àgọ́ ọlọ́pàá]
    filling station: [ilé epo]
    fire station: [ilé iṣẹ́ panápaná]
    post office: [ilé ìfìwéránṣẹ́]
    church: [ṣọ́ọ̀ṣì]
    mosque: [mọ́ṣáláṣí]
    bank: [ilé ìfowópamọ́, ilé ìfowópamọ́, báńkì]
    hotel: [ilé ìtura, ilé ìtura, hòtẹ́ẹ̀lì]
    restaurant: [ilé oúnjẹ]
    pharmacy: [ilé oògùn]
    factory: [ilé iṣẹ́ ẹ̀rọ]
    government building: [ilé iṣẹ́ ìjọba]
    bus stop: [ibùdókọ̀]
    motor park: [gáréèjì ọkọ̀]
    plaza: [ilé ìtajà ńlá]
    farm: [oko]
  templates:
    locate:
      formal: ["Kí ni ó wà ní {point}?", "Ibi wo ni ó wà ní ipò ìdojúkọ {point}?"]
      casual: ["kí ló wà ní {point}"]
    coordinates:
      formal: ["Kí ni ipò ìdojúkọ {origin} ní {notation}?", "Sọ ipò {origin} ní {notation}."]
      casual: ["jọ̀ọ́ ipò {origin} ní {notation}"]
    distance:
      formal: ["Báwo ni {target} ṣe jìnnà sí {origin} tó?", "Kí ni ìjìnnà tí ó wà láàárín {origin} àti {target}?"]
      casual: ["{origin} sí {target}, báwo ló ṣe jìn tó"]
    direction:
      formal: ["Apá ibo ni {target} wà láti {origin}?", "Láti {origin}, ìhà wo ni {target} wà?"]
      casual: ["apá ibo ni {target} wà sí {origin} ná"]
    nearer:
      formal: ["Láàárín {target} àti {third}, èwo ni ó súnmọ́ {origin} jù?", "Èwo ni ó súnmọ́ {origin} jù, {target} tàbí {third}?"]
      casual: ["{target} àbí {third}, èwo ló súnmọ́ {origin} jù"]
    farther:
      formal: ["Láàárín {target} àti {third}, èwo ni ó jìnnà sí {origin} jù?", "Èwo ni ó jìnnà sí {origin} jù, {target} tàbí {third}?"]
      casual: ["{target} àbí {third}, èwo ló jìn sí {origin} jù"]
    count_within:
      formal: ["{kinds} mélòó ni ó wà láàárín {radius} sí {origin}?", "Ka iye àwọn {kinds} tí ó wà láàárín {radius} sí {origin}."]
      casual: ["jọ̀ọ́ {kinds} mélòó ló wà láàrin {radius} sí {origin}"]
    count_in:
      formal: ["{kinds} mélòó ni ó wà ní {area}?", "Ka iye àwọn {kinds} tí ó wà ní {area}."]
      casual: ["jọ̀ọ́ {kinds} mélòó ló wà ní {area}"]
    distance_to_nearest:
      formal: ["Báwo ni {kind} tí ó súnmọ́ jùlọ ṣe jìnnà sí {origin} tó?", "Kí ni ìjìnnà tí ó wà láàárín {origin} àti {kind} tí ó súnmọ́ ọn jùlọ?"]
      casual: ["mo wà ní {origin}, báwo ni {kind} tó súnmọ́ jù ṣe jìn tó"]
    nearest:
      formal: ["{kind} wo ni ó súnmọ́ {origin} jùlọ?", "Kí ni orúkọ {kind} tí ó súnmọ́ {origin} jùlọ?"]
      casual: ["jọ̀ọ́ {kind} tó súnmọ́ {origin} jù"]
    where:
      formal: ["{area_kind} wo ni {origin} wà?", "Dárúkọ {area_kind} tí {origin} wà."]
      casual: ["{origin}, {area_kind} wo ló wà"]
    what:
      formal: ["Irú ibi wo ni {origin}?", "Sọ irú ibi tí {origin} jẹ́ fún mi."]
      casual: ["{origin}, irú ibo nìyẹn"]
    unknown_fact:
      formal: ["Ènìyàn mélòó ni ó lọ sí {origin} ní àná?", "Ta ni ó wà lẹ́nu iṣẹ́ ní {origin} lónìí?"]
      casual: ["èèyàn mélòó ló lọ sí {origin} lánàá"]
    count_beyond:
      formal: ["{kinds} mélòó ni ó jìnnà ju {wide_radius} lọ sí {origin}?", "Ka iye àwọn {kinds} tí kò sí láàárín {wide_radius} sí {origin}."]
      casual: ["{kinds} mélòó ló jìn ju {wide_radius} sí {origin}"]
    count_outside:
      formal: ["{kinds} mélòó ni ó wà láàárín {radius} sí {origin} ṣùgbọ́n tí kò sí ní {area}?", "Ka iye àwọn {kinds} tí ó wà ní òde {area} tí ó sì wà láàárín {radius} sí {origin}."]
      casual: ["{kinds} mélòó ló wà láàrin {radius} sí {origin}, àmọ́ tí ò sí ní {area}"]
    count_without:
      formal: ["{kinds} mélòó ni kò ní {other_kind} kankan láàárín {radius}?", "Ka iye àwọn {kinds} tí ó jìnnà ju {radius} lọ sí gbogbo {other_kind}."]
      casual: ["{kinds} mélòó ni ò ní {other_kind} láàrin {radius}"]
    count_between:
      formal: ["{kinds} mélòó ni ó wà láàárín {radius} àti {wide_radius} láti {origin}?", "Ka iye àwọn {kinds} tí ó jìnnà ju {radius} lọ ṣùgbọ́n tí kò tó {wide_radius} sí {origin}."]
      casual: ["{kinds} mélòó ló wà ní {radius} sí {wide_radius} láti {origin}"]
    kth_nearest:
      formal: ["Èwo ni {kind} {rank} tí ó súnmọ́ {origin} jùlọ?", "Dárúkọ {kind} {rank} tí ó súnmọ́ {origin} jùlọ."]
      casual: ["jọ̀ọ́ {kind} {rank} tó súnmọ́ {origin} jù"]
    area_with_most:
      formal: ["{area_kind} wo ni ó ní {kinds} púpọ̀ jùlọ?", "Dárúkọ {area_kind} tí ó ní {kinds} púpọ̀ jùlọ."]
      casual: ["{area_kind} wo ni {kinds} pọ̀ sí jù"]
    nearest_on_side:
      formal: ["{kind} wo ni ó súnmọ́ jùlọ ní apá {side} {origin}?", "Nínú àwọn {kinds} tí ó wà ní {side} {origin}, èwo ni ó súnmọ́ ọn jùlọ?"]
      casual: ["jọ̀ọ́ {kind} tó súnmọ́ jù lápá {side} {origin}"]
    count_on_side:
      formal: ["{kinds} mélòó ni ó wà ní {side} {origin} tí ó sì wà láàárín {radius} sí i?", "Ka iye àwọn {kinds} tí ó wà láàárín {radius} sí {origin} ní apá {side} rẹ̀."]
      casual: ["{kinds} mélòó ló wà lápá {side} {origin}, láàrin {radius}"]
    is_on_side:
      formal: ["Ṣé {target} wà ní {side} {origin}?", "Ǹjẹ́ {target} wà ní apá {side} {origin}?"]
      casual: ["{target} wà lápá {side} {origin}, bẹ́ẹ̀ni àbí rárá"]
    count_near_both:
      formal: ["{kinds} mélòó ni ó wà láàárín {radius} sí {origin} àti {neighbour} méjèèjì?", "Ka iye àwọn {kinds} tí ó wà láàárín {radius} sí {origin} tí ó tún wà láàárín {radius} sí {neighbour}."]
      casual: ["{kinds} mélòó ló wà láàrin {radius} sí {origin} àti {neighbour} méjèèjì"]
    nearest_in:
      formal: ["{kind} wo ní {area} ni ó súnmọ́ {origin} jùlọ?", "Nínú àwọn {kinds} tí ó wà ní {area}, èwo ni ó súnmọ́ {origin} jùlọ?"]
      casual: ["{kind} tó súnmọ́ {origin} jù tó wà ní {area}"]
    nearest_to_nearest:
      formal: ["{kind} wo ni ó súnmọ́ {other_kind} tí ó súnmọ́ {origin} jùlọ jù?", "Wá {other_kind} tí ó súnmọ́ {origin} jùlọ. {kind} wo ni ó súnmọ́ {other_kind} náà jùlọ?"]
      casual: ["mú {other_kind} tó súnmọ́ {origin} jù, {kind} wo ló súnmọ́ ìyẹn jù"]
    count_near_nearest:
      formal: ["{kinds} mélòó ni ó wà láàárín {radius} sí {other_kind} tí ó súnmọ́ {origin} jùlọ?", "Wá {other_kind} tí ó súnmọ́ {origin} jùlọ. {kinds} mélòó ni ó wà láàárín {radius} sí {other_kind} náà?"]
      casual: ["mú {other_kind} tó súnmọ́ {origin} jù, {kinds} mélòó ló wà láàrin {radius} sí ìyẹn"]

# The words by which `ask` reads a question and says its answer; see docs/ask.md.
parsing:
  # Write every diacritic. They are dropped for matching, and then the longest phrase wins.
  fillers: >-
    á, a bá wo, a kọ́lé, abẹ́gì, an, àní, ará, ara, àwọn, àwọn tó kù, ayé, bá, bá mi, bá mi kọ,
    bá mi wo, balẹ̀, báyìí, bẹ, bẹ́ẹ̀, bẹ́ẹ̀ ni àbí rárá, bẹ́ẹ̀ ni tàbí bẹ́ẹ̀ kọ́, bẹ́ẹ̀ ni tàbí rárá,
    bẹ́ẹ̀ni àbí rárá, bẹ́ẹ̀ni tàbí rárá, béèrè, bí, bíi, bọ́, bóyá, dá lé, dá mọ̀, dáadáa, dábàá, dáhùn,
    dákun, dandan, darí, déédéé, díẹ̀, díwọ̀n, dùbúlẹ̀, dúró, dúró fún, ẹ, ẹ́, é, ẹ mọ̀, ẹ wò ó, ẹ̀bẹ̀,
    ẹ̀hẹn, ejọ̀, ejọ̀ọ́, ẹjọ̀wọ́, ẹn, ẹ̀n, èyí, èyíkéyìí, ẹ̀yin, èyíówù, fa, fàmì, fẹ́ mọ̀, fẹ̀yìn tì, fi,
    fìdí, fìkàlẹ̀, fiwéra, fọ́ọ̀mátì, fọ́ọ̀mù, fún mi, fún wa, fúnra, fúnrara, gan, gan-an, gangan, gbà,
    gbà á, gbáà, gbé, gbọ́, gbogbo, gbogbo ìhà, gedegbe, gẹ́gẹ́, gẹ́lẹ́, gidi, gúnlẹ̀, hàn, ì báà, ìbáà,
    ìbámu, ìdámọ̀, ìfiwéra, ìgbékalẹ̀, ìgboro, ìkọ̀wé, ilẹ̀, ìlú, ín, ìpínlẹ̀, ìrìn, irú èyí tó wù kó jẹ́,
    irú èyíkéyìí, irú yòówù, irúkírú, ìwọ, ìwọ̀nba, ìyẹn, ìyókù, já, jáde, jàre, jẹ́ ká, jẹ́ kí n mọ̀,
    jẹ mọ́, jẹ́ pé, jọ̀, jókòó, jọ̀ọ́, jọ̀ọ́ ná, jọ̀wọ́, ju èkejì, ju èkejì lọ, ju ìkejì lọ, ju ti èkejì lọ,
    jù ú lọ, ká ní, káàárọ̀, káàsán, kalẹ̀, kàn, kan ṣoṣo, kẹ̀, ké, kété, kí a, kí ẹ, kí n, kí o, kí ó,
    kíá, kíákíá, kiri, kó jẹ́, kó lọ, kọ sílẹ̀, kódà, kọ́kọ́, kọ̀ọ̀kan, kú àárọ̀, kú iṣẹ́, kú ọ̀sán, kúkú,
    kúùrọ̀lẹ́, láìka irú, lápapọ̀, lára, lè, lè kọ, lédè, leè, létí, lẹ́yìn náà, lo, lódindi, lọ́kọ̀ọ̀kan,
    lọ́nà, lóòótọ́, lọ́wọ́, lọ́wọ́lọ́wọ́, lóye, mà, má bínú, máa, màá, mbẹ, méjèèjì, méjèjì, méjì yìí,
    mẹ́nu bà, mẹ́nuba, mẹ́tẹ̀ẹ̀ta, míì, mìíràn, mo bá wo, mọ̀ bóyá, mú, mu, ń, ń kọ, ń kọ́lé, ná, nà, náà,
    nàá, nàka, nawọ́, ní àpapọ̀, ní pàtó, ní ti, nígbà tí, nílú, nílùú, nísinsìnyí, nítorí, níwọ̀n,
    nìyẹn, nìyí, ǹjẹ́, ńkọ́, ǹlẹ́, nǹkan bí, ó, o jàre, o mọ̀, ó sì, ódindi, ọ̀gbẹ́ni, ojú, òmíràn, ọn,
    ọ̀nà, ọ̀nà ìkọ̀wé, òótọ́, ọ̀rọ̀ kan, òun, óyá, padà, pàdé, pátápátá, pàtó, pé, pè, pẹ́kípẹ́kí, pẹ̀lẹ́,
    péré, pèsè, píìnì, pò, púpọ̀, rán mi létí, ràn mí lọ́wọ́, ránṣẹ́, rántí, rárá, rẹ̀, rẹ́gí, réré, rí,
    rìn, rò, rọ̀gbà, ṣá, sà, sá, ṣáá, ṣáájú, ṣàárín, sábà, ṣàkíyèsí, ṣàkọsílẹ̀, ṣalábàápàdé, sàmì,
    ṣàwárí rẹ̀, ṣe, sẹ́, ṣe àárín, ṣe kọ, ṣebí, ṣẹ̀ṣẹ̀, ṣeun, ṣèwádìí, sílẹ̀, ṣó, ṣó o, sodo, ṣókí, sọlẹ̀,
    sọ́nà, ṣoṣo, ṣọwọ́, ṣubú, tán, tẹ̀, tẹ̀dó, tètè, ti, tí kò sí òmíràn, tiẹ̀, tilẹ̀, tirẹ̀, tiwọn, tó,
    tọ́, tò, tó èkejì, tó sì, tọ́ka, tọ́kasí, tọpinpin, torí, túmọ̀, tún, ú, ún, wà, wá a, wádìí, wéra,
    wípé, wo bí, wò ó, wọ́n, wọ́n kọ́lé, wọ̀n ọ́n, wọ́n sì, wọ̀nyẹn, wọ̀nyí, wọ̀nyìí, wù, ya, yálà, yan,
    yé mi, yẹn, yí, yí pò, yìí, yín, yípadà, yó, yóò, yòó wù, yòókù, yòówù, pààlà
  # Fillers too, unless they are the thing asked about, as in ọ̀gá A (the head of A).
  nouns: >-
    àbúrò, àkójọpọ̀, àkọsílẹ̀, àkóso, àmì, àǹtí, àwòrán ilẹ̀, bùrọ̀dá, dátà, ẹ̀dà, èdè, èèyàn, ẹ̀gbọ́n,
    ẹni, ẹnìkan, ènìyàn, ètò, ìbéèrè, ìdáhùn, ìlànà, ìrísí, ìtumọ̀, ìwé àkọsílẹ̀, ìwọ̀n, kóòdù, máàpù,
    nọ́mbà, nọ́ńbà, ọ̀gá, ọ̀rẹ́, òṣùwọ̀n, pàdí
  # A word that loses its vowel to the next one: ni orúkọ is written lorúkọ.
  elisions: {l: is, n: is, s: to}

  symbols:
    what: wo, wo ni, wo ló, wo la, kí, kín
    what is: kí ni, kíni, kín ni, kínni, kí ló, kílo, kí la, kí tiẹ̀ ni
    what one: èwo, èwo ni, èwo ló, lèwo, l èwo
    what places: àwọn wo, àwọn ibo
    where: >-
      níbo, ibo, dà, ibòo, níbí wo, ibo ni, níbo ni, ibo ló, níbo ló, ibo la, níbo la, n ibo, l ibo,
      níbi wo, n bo ni, ibo lẹ, ibo lẹ̀yin
    how: báwo, báo, báwo ni, báwo ló, báwo la
    tell: >-
      sọ, wí, orúkọ, dárúkọ, fún mi ní, fihàn, ṣàfihàn, bá mi wá, ṣàwárí, ṣírò, ìṣirò, ṣèṣirò,
      àkójọ, tò lẹ́sẹẹsẹ, ṣàyẹ̀wò, ta ló mọ̀, júwe, yí padà, bá mi wọn
    want: fẹ́, nílò, ń wá
    count: >-
      mélòó, mélò, méèló, mélòóo, ṣe pọ̀ tó, pọ̀ tó báwo, iye, òǹkà, àpapọ̀, àròpọ̀, kíkà, ìkànìyàn,
      èló ni iye
    tally: ka
    exists: kankan
    distance: >-
      ìjìnnà, ìjìnà, ìjìnnàsí, jíjìnnà, jíjìn, jíjìnà, ìjìnnàsíra, ìwọ̀n tààrà, èló ni ìjìnnà, àlàfo,
      gígùn, níyà, sọ́tọ̀, kílò mélòó
    straight: tààrà, ní tààrà, ìlà, gbọọrọ, títọ́, gbọnran, ṣànṣàn, ẹyẹ, fò, òfuurufú, òfúrufú, okùn
    direction: >-
      apá, ìhà, níhà, lápá, síhà, sápá, ọ̀nà wo, ọ̀nà ibo, ẹ̀gbẹ́ wo, ẹ̀gbẹ́ ibo, igun, orígun, ìdarí,
      ìtọ́sọ́nà, ìtọ́ka, kọ́ńpáàsì, kọ́mpáàsì, kọ́ńpásì, atọ́nà, ẹ̀rọ atọ́nà, igun mẹ́rẹ̀ẹ̀rin, orígun mẹ́rẹ̀ẹ̀rin,
      igun mẹ́rin, orígun mẹ́rin, ọwọ́ ibo, ọwọ́ wo
    coordinates: >-
      ipò, nípò, sípò, ìdojúkọ, kóódínéètì, kòódínétì, kòdínéètì, ojúkò, ìpoìdojúkọ, ipòìdojúkọ,
      ojú àmì, ọ̀gangan, latitúùdù, látítúdù, lọngitúùdù, lọ́ńgítúdù, ìlà ìbú, ìlà òró, ìlà gígùn,
      dìgírì, kọ ipò
    location: àdírẹ́sì, àdírẹ́ẹ̀sì, ibùjókòó
    type: >-
      irú, irúfẹ́, oríṣi, oríṣìí, ẹ̀yà, ìsọ̀rí, ẹ̀ka, ìpín, ọ̀wọ́ àwọn, ibi kí ni, ṣàpèjúwe, àpèjúwe,
      ṣàlàyé, àlàyé, irúu
    what area: sàkání ibo, sàkáání ibo, àdúgbò ibo, agbègbè ibo, ẹ̀gbẹ́ ibo nílùú
    area: agbègbè, àdúgbò, ẹkùn, apá ìlú, lágbègbè, ládùúgbò, ìgbèríko
    district: ìjọba ìbílẹ̀, ìjọbaìbílẹ̀, níjọba ìbílẹ̀, káńsù, agbègbè ìṣàkóso, wọ́ọ̀dù
    place: >-
      ibi, ibìkan, ibùdó, ààyè, àyè, níbi, ibòmíràn, ibòmíì, ibikíbi, ohun, nǹkan, ǹkan, ohunkóhun
    near: >-
      súnmọ́, sún mọ́, súmọ́, nítòsí, ìtòsí, tòsí, sísúnmọ́, súnmọ́tòsí, ìsúnmọ́, ìsúnmọ́tòsí, súnmọ́ra,
      sún mọ́ra, fẹ̀gbẹ́ kan, fẹ̀gbẹ́kẹ̀gbẹ́, fara kan, fara mọ́, àrọ́wọ́tó, lárọ̀ọ́wọ́tó, kángun, fi ara mọ́,
      kọ́kọ́ dé, kọ́kọ́ kàn, tètè dé, fà mọ́, lẹ̀ mọ́, lẹ́gbẹ̀ẹ́, ẹ̀gbẹ́, lẹ́gbẹ́, lẹ́bàá, ẹ̀bá, lẹ́bá, múlé tì,
      múlé gbe, múlétì, aládùúgbò, àyíká, láyìíká, láyíká, yíká, yípo, sàkání, sàkáání, fara pẹ́,
      alámùúlégbè, múlégbè
    far: >-
      jìnnà, jìn, jìnà, jìnnàsí, takété, ta kété, lókèèrè, òkèèrè, ọ̀nà jíjìn, lọ́nà jíjìn, jìnnàréré,
      gùn
    more: >-
      jù, jùlọ, jù lọ, pọ̀ jù, pọ̀ jùlọ, púpọ̀ jù, púpọ̀ jùlọ, pọ̀ sí jù, pọ̀ sí jùlọ, jù bẹ́ẹ̀ lọ
    distance less: kúrú jù, kúrú jùlọ
    less: >-
      kéré jù, kéré jùlọ, dín kù jù, dín jù, dín kù jùlọ, kéré sí jù, dín,
      dín kù, kéré, kéré sí, dín sí, dín ní
    within: >-
      kò tó, kò dé, kò fi tó, láìkọjá, láìju, láìrékọjá, láìrìn ju, láìrìn kọjá, òbìrí, òbíríkítí,
      rédíọ́sì, òpin
    beyond: kọjá, rékọjá, ré kọjá, tayọ, lé ní, kéré tán, kéré pin, lẹ́yìn, sókè
    between: láàárín, láàrin, àárín, àárin, ààrin
    outside: ìta, níta, òde, lóde, lẹ́yìn òde, ẹ̀yìn òde, lẹ́yìn odi
    not: kò, kì í, kìí, láì, wọn ò
    not is: kò sí, kò wà, kò bá sí, kò sì sí
    not in: ò sí ní, ò sí nínú
    not between: ò sí láàárín, ò sí láàrin
    not has: kò ní, láìsí
    except: >-
      yàtọ̀ sí, yàtọ̀ fún, àyàfi, àfi, láìka, láìtẹ̀lé, yọ, láìfi, láìyà, kì í ṣe, kìí ṣe, láìgba,
      láìwo, láìro
    only: nìkan, gbọ́dọ̀
    a district: ìjọba ìbílẹ̀ mìíràn, agbègbè mìíràn, ìjọba ìbílẹ̀ míì
    remain: kù, ṣẹ́kù
    next: tún kàn
    than: ju bí ó ṣe, ju bí ó ti, ju bí
    # Without diacritics, "o" may be ó (it is) or ò (it is not).
    other more: ti o ju, ni o ju, ti o koja, ni o koja, o to kilomita, lo to kilomita
    same: kan náà, kannáà
    pair: síra, sí ara wọn, ara wọn, méjì wo
    it: ibẹ̀, níbẹ̀, síbẹ̀, ibí yìí, níbí yìí, níhìn, síbí, í, ńbẹ̀, ńbí
    i: mo, mi, èmi, àwa
    i not: mi ò, èmi kò, mi kò
    is: l, ni, ló, jẹ́, la
    in: wà ní, ń bẹ ní, nínú, inú, sínú, lábẹ́, abẹ́, jákèjádò, káàkiri, kọ́lé sí, wọ́n kọ́lé sí
    at: lórí, sórí, nídìí, lójú, fún, nípa, dúró sí, dúró ní
    from: >-
      láti, kúrò, kúrò ní, gbéra, gbéra ní, bẹ̀rẹ̀, wà sí, bọ́ sí, bá fi wé, ní ìbámu pẹ̀lú,
      ní ìfiwéra pẹ̀lú, wà ní ìfiwéra pẹ̀lú, ọ̀dọ̀, ní ìbámu sí, wà ní ìbámu sí, wà ní ìbámu pẹ̀lú
    to: >-
      sí, dé, lọ sí, títí dé, títí kan, títí lọ, sọ́dọ̀, láti wo, láti rí, láti dé, láti lọ,
      láti kọjú, láti dojú kọ, láti dojúkọ, forí lé, dojú, s
    direction to: kọjú, dojúkọ, dojú kọ, doríkọ, dorí kọ, kọrí, yíjú
    and: àti, pẹ̀lú, ṣùgbọ́n, àmọ́
    or: tàbí, àbí, wé
    one: kan, ọ̀kan
    km: kìlómítà
    metres: mítà
    miles: máìlì, ibùsọ̀
    dd: dìgírì dẹ́símà, dẹ́símà
    ddm: dìgírì àti ìṣẹ́jú, dìgírì àti ìṣẹ́jú dẹ́símà
    dms: dìgírì ìṣẹ́jú àti ìṣẹ́jú àáyá, dìgírì ìṣẹ́jú àti àáyá
    border of: ààlà
    road: títì, ojú títì, òpópónà, ojú ọ̀nà, mọ́tò, ọkọ̀, wakọ̀, ẹsẹ̀, fẹsẹ̀
    other: >-
      èló, eélòó, owó, ta ni, tani, ta ló, taló, ìgbà wo, nígbà wo, aago, agogo, àkókò, ọdún,
      wákàtí, ìṣẹ́jú, kí ló dé, kílódé, fóònù, dára, dáa, tóbi, ńlá, aládàáni, ìtàn, olùgbé, ìlọ́po,
      gba orúkọ, irú àwọn èèyàn, ìyàtọ̀, àlọ, ẹnu ọ̀nà, tẹ̀lé, gbẹ̀yìn, kẹ́yìn, ṣe jáde, lónìí

  # Words that only their diacritics tell from others: one that is typed so is read as its partner.
  told_apart: {ò: kò, ó: òun, sì: tún, kọ: tẹ̀, kọ́: kọ́lé, kó: gbé, ká: bá, lé: tayọ}

  rewrites:
    direction to+(?= SIDE): to
    not far (to? NAME)? (?=NUMBER? UNIT): \1 within
    how (.*) count: count \1
    (is|in) area(?= UNIT|NUMBER): within
    (NAME (in|is)? direction (what|where)|^(is|tell)? direction (what|where) is? NAME) to(?= NAME): \1 from
    (direction what) to?(?= NAME is NAME): \1 from
    type(?= area|district): ""
    where (.*) far to$|far where$: distance \1
    ^is(?= NAME , direction): at
    than (near|far) to?: than to
    (SIDE) (is NAME) or SIDE: direction \2
    not(?= NAME|,|$|it|NOTATION|is NOTATION|coordinates): ""
    (KIND .*) not has (KIND) (exists|one)?: \1 has not \2
    not (is|has)(?= NAME): other
    (KIND count .*) is is (KIND): \1 has \2
    (UNIT) (NUMBER|one) (to|and) (NUMBER)(?! UNIT): \2 \1 \3 \4 \1
    (?<!NUMBER)(UNIT) (NUMBER|one): \2 \1
    ((KIND (and|or))* KIND|UNIT|area|district|place|direction|distance|type) (what|count): \4 \1
    (KIND|place) one: a \1
    (KIND) (NUMBER)(?! UNIT): \2 \1
    (is|in|to)? coordinates (ORDINAL): \2
    (is|in|from|to)? (direction|near)? (SIDE): \3
    near (to? NAME)? more(?= (NUMBER|one) UNIT): \1 within
    (count KIND [^ NAME UNIT SIDE near far]*) from (NAME)$: \1 in \2
    (more|less) (is|to)?(?= (NUMBER|one) UNIT): \1 than
    (NUMBER UNIT) or is? (more|less): \1 or \2
    between (?=(NUMBER|one) UNIT (?!(to|and) NUMBER)): within
    (NAME) is (near|far) (to|from)? (NAME) more (is|,)* or (NAME): \1 or \6 \2 \3 \4 more
    (NAME) is (NAME) (near|far) to? more (is|,)* or (NAME): \1 or \5 \3 more \2
    not far(?! .* UNIT): nearest
    (one is?) not near: \1 farthest
    (near|far) (KIND): \1 to \2
    (near|far) ([^ more less than near far ,]*) more(?! than|NAME): \1 more \2
    (near|far) (to? NAME) more (NAME): \1 more \2 than \3
    distance ([^ more less near far ,]*) (more|less)(?! than): \2 distance \1
    how (.*) (far|near)(?! more)|(far) (.*) how: distance \1 \4
    ^(area|district) (NAME is count): \2
    (area|district) same: same \1
    # Jù needs an adjective, and this one was taken for a filler.
    ^([^ near nearest far farthest distance KIND UNIT]*) more(?! .* (near|far|distance|KIND|UNIT)): \1 other

  kinds:
    market: ọjà, lọ́jà
    hospital: ilé ìwòsàn, ọsibítù, ọsipítù, ilé ìtọ́jú, ilé ìlera, ibùdó ìlera, kílíníìkì, iléèwòsàn
    school: ilé ìwé, ilé ẹ̀kọ́, iléèwé, sukúù
    university: yunifásítì, fásitì, ilé ẹ̀kọ́ gíga
    police: àgọ́ ọlọ́pàá, ọlọ́pàá, ilé ọlọ́pàá, ilé iṣẹ́ ọlọ́pàá, tẹ́ṣàn ọlọ́pàá
    fuel: ilé epo, iléepo, ibùdó epo, epo, bẹtiróòlù
    fire: ilé iṣẹ́ panápaná, panápaná, ibùdó panápaná, ilé panápaná, àgọ́ panápaná
    post: ilé ìfìwéránṣẹ́, ilé iṣẹ́ ìfìwéránṣẹ́, ilé ìfìwé ránṣẹ́
    church: ṣọ́ọ̀ṣì
    mosque: mọ́ṣáláṣí
    worship: ilé ìjọsìn
    bank: ilé ìfowópamọ́, báńkì
    hotel: ilé ìtura, hòtẹ́ẹ̀lì
    restaurant: ilé oúnjẹ, búkà
    pharmacy: ilé oògùn, ilé ìtajà oògùn, kẹ́míìsì
    factory: ilé iṣẹ́ ẹ̀rọ, ilé iṣẹ́, iléeṣẹ́
    government: ilé iṣẹ́ ìjọba, ilé ìjọba, ọ́fíìsì ìjọba
    substation: ibùdó iná, ibùdó iná mànàmáná, ilé iṣẹ́ iná
    bus_stop: ibùdókọ̀, ibùdó ọkọ̀
    motor_park: gáréèjì ọkọ̀, gáréèjì
    airport: pápákọ̀ òfurufú, pápá ọkọ̀ òfurufú
    port: èbúté ọkọ̀ ojú omi
    plaza: ilé ìtajà ńlá
    shop: ṣọ́ọ̀bù, ilé ìtajà
    settlement: abúlé, ìletò
    junction: oríta, ìkóríta
    landmark: ibi pàtàkì, àmì ilẹ̀
    bridge: afárá
    stadium: pápá ìṣeré
    park: ọgbà ìṣeré
    library: ilé ìkàwé
    museum: ilé ọnà, ilé ìṣẹ̀ǹbáyé
    zoo: ọgbà ẹranko

  numbers: {2: méjì, 3: mẹ́ta, 4: mẹ́rin, 5: "márùn-ún, márùn", 6: mẹ́fà, 7: méje, 8: mẹ́jọ,
    9: "mẹ́sàn-án, mẹ́sàn", 10: mẹ́wàá}
  ordinals: {1: "kìíní, àkọ́kọ́", 2: "kejì, ìkejì, èkejì, ṣìkejì, ṣèkejì, ẹlẹ́ẹ̀kejì,
    tẹ̀lé èyí tó, tẹ̀lé èyí tí ó, lẹ́yìn èyí tó, lẹ́yìn èyí tí ó",
    3: "kẹta, ìkẹta, ẹ̀kẹta, ṣìkẹta, ṣẹ̀kẹta, ẹlẹ́ẹ̀kẹta", 4: "kẹrin, ìkẹrin, ẹ̀kẹrin, ṣìkẹrin, ṣẹ̀kẹrin",
    5: "karùn-ún, karùn, ìkarùn-ún, ìkarùn, ẹ̀karùn-ún, ṣìkarùn-ún", 6: "kẹfà, ìkẹfà", 7: "keje, ìkeje",
    8: "kẹjọ, ìkẹjọ", 9: "kẹsàn-án, ìkẹsàn-án", 10: "kẹwàá, ìkẹwàá"}
  sides: [àríwá, àríwá ìlà oòrùn, "ìlà oòrùn, ìlàoòrùn", gúúsù ìlà oòrùn, gúúsù, gúúsù ìwọ̀ oòrùn,
    "ìwọ̀ oòrùn, ìwọ̀oòrùn", àríwá ìwọ̀ oòrùn]

  # Names that differ from the data's by more than their diacritics.
  places: {Lagos: Èkó, Badagry: Àgbádárìgì, Ebute Metta: Èbúté Mẹ́ta, Surulere: Sùúrùlérè,
    Lagos Island: Ìsàlẹ̀ Èkó}
  regions: {Lagos: "Ìpínlẹ̀ Èkó, ìlú Èkó, Èkó, nílùú Èkó, lékòó, nípìnlẹ̀ Èkó, Ìpínlẹ̀ Lagos, ìlú Lagos"}

  sentences:
    place: ibi
    places: ibi
    or: " tàbí "
    and: " àti "
    any: "{places} èyíkéyìí"
    of_those: "nínú àwọn {conditions}"
    not: "tí kò sí {conditions}"
    that: "tí ó wà {conditions}"
    in: "ní {area}"
    within: "láàárín {max} km sí {origin}"
    beyond: "ní ìjìnnà tí ó ju {min} km lọ sí {origin}"
    between: "láàárín {min} sí {max} km láti {origin}"
    side: "ní apá {side} {origin}"
    except: "yàtọ̀ sí {names}"
    nearest: "{places} {rank} tí ó súnmọ́ {origin} jùlọ"
    farthest: "{places} {rank} tí ó jìnnà sí {origin} jùlọ"
    among: "nínú {names}"
    centre: "àárín {name}"
    name: "{places}"
    count: "iye {places}"
    distance: "ìjìnnà tààrà láti {origin} sí {places}"
    direction: "apá tí {places} wà láti {origin}"
    coordinates: "ipò {places}"
    area: "agbègbè tí {places} wà"
    kind: "irú ibi tí {places} jẹ́"
    area_with_most: "agbègbè tí {places} pọ̀ sí jù"
    area_with_fewest: "agbègbè tí {places} kéré sí jù"
    nearest_pair: "àwọn tí ó súnmọ́ ara wọn jù nínú {places}"
    farthest_pair: "àwọn tí ó jìnnà síra jù nínú {places}"
    answer: "{value} ni {query}{detail}."
    away: ", ní ìjìnnà {km} km"
    list: "{query}: {names}."
    more: "{count} mìíràn"
    "yes": "Bẹ́ẹ̀ ni. "
    "no": "Rárá. "
    unknown: "Kò sí nínú àkọsílẹ̀: {name}."
    ran: "Ohun tí a wá: {query}."
    no_query: "A kò wá nǹkankan nínú àkọsílẹ̀."
    passed_over: "A fo \"{words}\" kọjá."
    suggestion: "Ṣé {names} ni ẹ ní lọ́kàn?"
    ambiguous: "Ibi {count} ni ó ń jẹ́ {name}: {names}. Èwo ni ẹ ní lọ́kàn?"
    no_boundary: "Kò sí nínú àkọsílẹ̀: ààlà {name}. Ẹ sọ ìjìnnà kan láti ibẹ̀, bíi 2 km."
    no_radius: "N kò lè dáhùn láìsí ìjìnnà fún \"{words}\", bíi 2 km."
    not_understood: "N kò lè dáhùn: \"{words}\" kò yé mi."
