name: Hausa
provenance: model-written, not reviewed by a speaker

# The words by which the grader reads Hausa; en.yaml explains each key. The hooked letters ɓ, ɗ, ƙ
# and ƴ match their plain forms.
grading:
  phrases:
    "yes": ["ee?h?", "i(?=[,.!]|$)", "ii", "na'am", "haka ne", "hakane", gaskiya ne, "ƙwarai( kuwa)?"]
    "no": ["a'a", "aa", "a a", "ba haka ba( ne)?", "ko kaɗan"]
    plain_verdict: [eh, "a'a", "na'am"]
    both_verdicts: ["(ee?h?|i) ko a'a"]
    same: ["(wuri|yanki) (guda|ɗaya) ne"]
    different: ["(wurare|yankuna) (daban daban|mabambanta)", sun bambanta]
    negation: [ba, baya, bata]
    supposition: [idan]

    final_answer: ["amsa(r|ta)?( ƙarshe)?( ita ce| shi ne|(?= ?:))"]
    conclusion: [don haka, saboda haka, a taƙaice, a ƙarshe]
    contrast: [amma, sai dai]
    refusal: ["ban (sani|san|tabbata|gane|samu|sami)", "ba zan iya", "ba ni da (bayani|masaniya|tabbas)\\w*",
      "bani da (bayani|masaniya|tabbas)\\w*", "babu (wani )?bayani\\w*", "(babu|ba ya|baya)( \\w+){0,3} cikin bayan\\w+"]
    restating: ["tambayar( ta)? (shafi|game da|tana kan)"]
    working: ["bari (mu|in)", "da farko(?=,)"]
    next_turn: [tambaya]
    denial: ["babu (wani )?wuri\\w*"]
    there_is_no: [babu]
    speaker: [ban, ba ni, ba zan]
    guess: [wataƙila, ina tsammani, ina ganin, "(yana|tana) (a|cikin)"]

    and: [da]
    or: [ko, ko kuma]
    rejects_next: [ba, fiye da, maimakon, "a kan", akan]
    beside: [kusa da, dab da, daga]
    asks: [wanne, wace, wacce, wane, ina, menene, mene ne]
    near: ["(fi|mafi) kusa(nci)?"]
    far: ["(fi|mafi) nisa"]
    chosen: [ne, ce]
    copula: [shi ne, ita ce, shine, itace]
    common: [yana, tana, a, cikin, kusa, da, ko, ne, ce, shi, ita, daga, zuwa, amsa, jihar, garin,
      unguwar, ƙaramar, hukumar, wataƙila, amma, akwai, mafi]
    name_suffix: [legas, ikko, najeriya]

    range: [zuwa, ko]
    between: [tsakanin]
    number_plus: [da]
    number_minus: [ba, babu, gaira]
    and_a_half: [da rabi]
    decimal_point: [da ɗigo, ɗigo]
    about: [kimanin, kusan, wajen]
    straight: [kai tsaye, "miƙaƙƙ(en|iyar) \\w+"]
    detour: [mota, "(ta|a) hanya"]
    distance: ["nisa(n|nsu)?", "tazara(r)?"]
    total: ["jimilla(r)?", gaba ɗaya]
    there_are: [akwai]
    other_unit_first: [awa, "sa'a", minti, kwana, shekara, shekarar]
    degrees_first: [digiri]
    compass_link: [maso]
    none: ["babu(?= \\w|[.!]|$)", ko ɗaya]
    not_a_count_after: [daga]
    not_a_count_before: [gaba, ko]

  numbers: {sifili: 0, sifiri: 0, ɗaya: 1, guda ɗaya: 1, biyu: 2, uku: 3, huɗu: 4, biyar: 5, shida: 6, bakwai: 7,
    takwas: 8, tara: 9, goma: 10,
    goma sha ɗaya: 11, goma sha biyu: 12, goma sha uku: 13, goma sha huɗu: 14, goma sha biyar: 15,
    goma sha shida: 16, goma sha bakwai: 17, goma sha takwas: 18, goma sha tara: 19,
    sha ɗaya: 11, sha biyu: 12, sha uku: 13, sha huɗu: 14, sha biyar: 15,
    sha shida: 16, sha bakwai: 17, sha takwas: 18, sha tara: 19, ashirin: 20, talatin: 30, "arba'in": 40,
    hamsin: 50, sittin: 60, "saba'in": 70, tamanin: 80, "casa'in": 90, "tis'in": 90, rabin: 0.5}
  scales: {ɗari: 100, dubu: 1000, miliyan: 1000000}
  scale_first: true
  doubtful_numbers: [ɗaya, tara]
  unit_only_numbers: [rabin]

  units: {kilomita: 1, mita: 0.001, mil: 1.609344}
  unit_first: true

  directions: {arewa: 0, gabas: 90, gabashi: 90, kudu: 180, yamma: 270}
  direction_endings: [cin, ncin, ci, nci, "n"]

  ordinals: {farko: 1}
  same_words: {legas: lagos, ikko: lagos}
  kinds: {market: [kasuwar, kasuwa], hospital: [asibitin, asibiti], clinic: [asibitin, asibiti],
    school: [makarantar, makaranta], police station: ["ofishin 'yan sanda"], filling station: [gidan mai],
    church: [cocin, coci], mosque: [masallacin, masallaci], bank: [bankin, banki], hotel: [otal],
    restaurant: [gidan abinci], post office: [gidan waya], bus stop: [tashar mota], bridge: [gadar, gada]}

questions:
  closed_book: >-
    Tambayar game da {region} ce. Ana auna nisa a miƙaƙƙen layi.
    Ka amsa da gajeriyar jimla ɗaya. Idan ba ka sani ba, ka faɗi haka.
  no_answer: Ban sani ba, babu wannan a cikin bayanan.
  phrases: {Lagos: Jihar Legas, N km: kilomita N, area: yankin mulki, lga: ƙaramar hukuma, ward: mazaɓa,
    district: gunduma, "yes": Eh, "no": "A'a", second: na biyu, third: na uku, fourth: na huɗu,
    north: arewa, south: kudu, east: gabas, west: yamma, north-east: arewa maso gabas,
    south-east: kudu maso gabas, south-west: kudu maso yamma, north-west: arewa maso yamma,
    decimal degrees: digiri mai ɗigo, degrees and decimal minutes: digiri da minti mai ɗigo,
    "degrees, minutes and seconds": "digiri, minti da daƙiƙa"}
  kinds:
    market: [kasuwa, kasuwanni]
    health facility: [cibiyar lafiya, cibiyoyin lafiya, asibiti]
    hospital: [asibiti, asibitoci, cibiyar lafiya]
    school: [makaranta, makarantu, "jami'a"]
    police station: ["ofishin 'yan sanda", "ofisoshin 'yan sanda"]
    filling station: [gidan mai, gidajen mai]
    fire station: [ofishin kashe gobara, ofisoshin kashe gobara]
    post office: [gidan waya, gidajen waya]
    church: [coci, coci-coci, "majami'a"]
    mosque: [masallaci, masallatai]
    bank: [banki, bankuna]
    hotel: [otal, otal-otal]
    restaurant: [gidan abinci, gidajen abinci]
    pharmacy: [kantin magani, kantunan magani]
    factory: ["masana'anta", "masana'antu"]
    government building: [ginin gwamnati, gine-ginen gwamnati]
    bus stop: [wurin tsayawar bas, wuraren tsayawar bas]
    motor park: [tashar mota, tashoshin mota]
    plaza: [rukunin shaguna, rukunonin shaguna]
    farm: [gona, gonaki]
  templates:
    locate: {formal: ["Mene ne yake a {point}?"]}
    coordinates: {formal: ["Mene ne lambobin taswira na {origin} a tsarin {notation}?"]}
    distance: {formal: ["Yaya nisan {target} daga {origin}?"]}
    direction: {formal: ["A wane ɓangare {target} yake daga {origin}?"]}
    nearer: {formal: ["Tsakanin {target} da {third}, wanne ya fi kusa da {origin}?"]}
    farther: {formal: ["Tsakanin {target} da {third}, wanne ya fi nisa da {origin}?"]}
    count_within: {formal: ["{kinds} nawa ne suke cikin {radius} daga {origin}?"]}
    count_in: {formal: ["{kinds} nawa ne suke a {area}?"]}
    distance_to_nearest: {formal: ["Yaya nisan {kind} mafi kusa daga {origin}?"]}
    nearest: {formal: ["Mene ne sunan {kind} mafi kusa da {origin}?"]}
    where: {formal: ["Mene ne sunan {area_kind} da {origin} yake ciki?"]}
    what: {formal: ["Wane irin wuri ne {origin}?"]}
    unknown_fact: {formal: ["Mutane nawa ne suka ziyarci {origin} jiya?"]}
    count_beyond: {formal: ["{kinds} nawa ne suka wuce {wide_radius} daga {origin}?"]}
    count_outside: {formal: ["{kinds} nawa ne suke cikin {radius} daga {origin} amma ba a {area} ba?"]}
    count_without: {formal: ["{kinds} nawa ne ba su da {other_kind} a cikin {radius}?"]}
    count_between: {formal: ["{kinds} nawa ne suke tsakanin {radius} da {wide_radius} daga {origin}?"]}
    kth_nearest: {formal: ["Mene ne sunan {kind} a matsayi {rank} wajen kusanci da {origin}?"]}
    area_with_most: {formal: ["Mene ne sunan {area_kind} mafi yawan {kinds}?"]}
    nearest_on_side: {formal: ["Mene ne sunan {kind} mafi kusa a {side} da {origin}?"]}
    count_on_side: {formal: ["{kinds} nawa ne suke {side} da {origin} kuma cikin {radius} daga gare shi?"]}
    is_on_side: {formal: ["Shin {target} yana {side} da {origin}?"]}
    count_near_both: {formal: ["{kinds} nawa ne suke cikin {radius} daga {origin} da {neighbour} duka biyu?"]}
    nearest_in: {formal: ["Mene ne sunan {kind} a {area} mafi kusa da {origin}?"]}
    nearest_to_nearest: {formal: ["Mene ne sunan {kind} mafi kusa da {other_kind} mafi kusa da {origin}?"]}
    count_near_nearest: {formal: ["{kinds} nawa ne suke cikin {radius} daga {other_kind} mafi kusa da {origin}?"]}
