name: Hausa
provenance: model-written, not reviewed by a speaker

# The words by which the grader reads Hausa; en.yaml explains each key. The hooked letters ɓ, ɗ, ƙ
# and ƴ match their plain forms.
grading:
  phrases:
    "yes": ["ee?h?", "i(?=[,.!]|$)", "ii", "na'am", "haka ne", "hakane", gaskiya ne, "ƙwarai( kuwa)?"]
    "no": ["a'a", "aa", "a a", "ba haka ba( ne)?", "ko kaɗan"]
    plain_verdict: ["a'a", "na'am"]
    both_verdicts: ["(ee?h?|i) ko a'a"]
    same: ["(wuri|yanki) (guda|ɗaya) ne"]
    different: ["(wurare|yankuna) (daban daban|mabambanta)", sun bambanta]
    supposition: [idan]

    final_answer: ["amsa(r|ta)?( ƙarshe)?( ita ce| shi ne|(?= ?:))"]
    conclusion: [don haka, saboda haka, a taƙaice, a ƙarshe]
    contrast: [amma, sai dai]
    refusal: ["ban (sani|san|tabbata|gane|samu|sami)", "ba zan iya", "ba ni da (bayani|masaniya|tabbas)\\w*",
      "bani da (bayani|masaniya|tabbas)\\w*", "babu (wani )?bayani\\w*", "(babu|ba ya|baya)( \\w+){0,3} cikin bayan\\w+"]
    restating: ["tambayar( ta)? (shafi|game da|tana kan)"]
    working: ["bari (mu|in)", "da farko(?=,)"]
    next_turn: [tambaya]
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
