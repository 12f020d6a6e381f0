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
