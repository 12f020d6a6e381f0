name: Yoruba
provenance: model-written, not reviewed by a speaker
parsing:
  # Write every diacritic. They are dropped for matching, and then the longest phrase wins.
  fillers: >-
    jọ̀wọ́, jọ̀ọ́, ejọ̀ọ́, ejọ̀, jọ̀, ẹjọ̀wọ́, dákun, ọ̀rẹ́, ọ̀gá, ẹ̀gbọ́n, ṣeun, káàárọ̀, káàsán, kúùrọ̀lẹ́, ǹlẹ́,
    pẹ̀lẹ́, ó, ẹ, á, ṣe, ǹjẹ́, ń, náà, gan, an, gangan, gẹ́lẹ́, pàtó, ní pàtó, ná, tiẹ̀, tilẹ̀, kúkú, bá, ti,
    tó, máa, màá, yóò, yó, kí n, kí o, kí ẹ, kí a, tó sì, ó sì, wọ́n sì, bẹ́ẹ̀ni àbí rárá, bẹ́ẹ̀ ni àbí rárá,
    bẹ́ẹ̀ni tàbí rárá, bẹ́ẹ̀ ni tàbí rárá, bẹ́ẹ̀ ni tàbí bẹ́ẹ̀ kọ́,
    àwọn, ńkọ́, jàre, ṣá, bí, báyìí, lápapọ̀, ní àpapọ̀, fún mi, fún wa, rẹ̀, wọ́n, òun, yẹn, yìí, wọ̀nyí,
    wọ̀nyìí, wọ̀nyẹn, ún, fi, èyí, èyíkéyìí, fúnra, fúnrara, ọn, ín, ẹn, mìíràn, míì, òmíràn, péré, pé,
    wípé, bóyá, lọ́wọ́lọ́wọ́, lọ́wọ́, nísinsìnyí, kíá, kíákíá, yẹ, nìyí, nìyẹn, bíi, gẹ́gẹ́, nǹkan bí, gidi, tún,
    hàn, gbogbo, ju èkejì lọ, ju èkejì, ju ìkejì lọ, tó èkejì, yòókù, ìyókù, jù ú lọ, yín, ṣoṣo, tán,
    kan ṣoṣo, pátápátá, pẹ́kípẹ́kí, déédéé, lọ́kọ̀ọ̀kan, ká ní, jẹ́ ká, yòówù, yòó wù, èyíówù, ódindi, ú,
    irú èyí tó wù kó jẹ́, irú èyíkéyìí, irú yòówù, irúkírú, kó jẹ́, lè, leè, rí, wà, gbé, bẹ, mbẹ, kalẹ̀,
    fìdí, tẹ̀dó, bọ́, fìkàlẹ̀, dúró, máàpù, àwòrán ilẹ̀, àkọsílẹ̀, dátà, ìlànà, ọ̀nà, lọ́nà, ọ̀nà ìkọ̀wé, ètò,
    fọ́ọ̀mù, fọ́ọ̀mátì, lo, àmì, ojú, sàmì, tọ́ka, dúró fún, ẹni, ẹnìkan, èèyàn, ènìyàn, ará, wò ó, a bá wo,
    mo bá wo, bá mi wo, bá mi, ràn mí lọ́wọ́, o mọ̀, ẹ mọ̀, fẹ́ mọ̀, jẹ́ kí n mọ̀, rìn, ìrìn, gbà, yan, mú, ayé,
    wéra, fiwéra, ìfiwéra, pè, ránṣẹ́, réré, méjèèjì, méjèjì, méjì yìí, mẹ́tẹ̀ẹ̀ta, ìlú, nílùú, nílú, ìgboro,
    ilẹ̀, kọ sílẹ̀, sílẹ̀, lè kọ, ń kọ, bá mi kọ, ṣe kọ, ààlà, béèrè, ìbéèrè, létí, rán mi létí, nọ́ńbà,
    nọ́mbà, ara, lára, gbáà, ṣàkọsílẹ̀, padà, yípadà, kàn, pàdé, ìwọ̀n, níwọ̀n, wọ̀n ọ́n, díwọ̀n, já, jẹ́ pé,
    yí, kó lọ, jókòó, bẹ́ẹ̀, jáde, tẹ̀, tètè, ṣáá, ìyẹn, fa, ọ̀rọ̀ kan, ìpínlẹ̀, ẹ́, é, kiri, lóye, rọ̀gbà, ṣàárín,
    dábàá, pèsè, sọ́nà, ìwọ̀nba, àkójọpọ̀, ṣalábàápàdé, ìbáà, ì báà, sodo, ṣọwọ́, ìtumọ̀, túmọ̀, sà, dá mọ̀, ṣèwádìí,
    wádìí, rántí, ṣàwárí rẹ̀, tọpinpin, dùbúlẹ̀, fẹ̀yìn tì, sọlẹ̀, ṣubú, gúnlẹ̀, balẹ̀, nawọ́, nàka, fàmì, píìnì,
    ìrísí, ìgbékalẹ̀, ìkọ̀wé, òṣùwọ̀n, ẹ̀dà, kóòdù, dáadáa, rẹ́gí, gedegbe, ṣókí, lódindi, kọ̀ọ̀kan, tirẹ̀, tiwọn,
    ìwọ, ẹ̀yin, torí, nítorí, nígbà tí, ṣebí, àní, kódà, yálà, kété, dandan, púpọ̀, rárá, abẹ́gì, ẹ̀bẹ̀, má bínú,
    kú iṣẹ́, kú àárọ̀, kú ọ̀sán, ìdáhùn, dáhùn, yé mi, gbọ́, wù, òótọ́, lóòótọ́, ṣẹ̀ṣẹ̀, sábà, lónìí, díẹ̀, tọ́,
    lẹ́yìn náà, kọ́kọ́, darí, tó kù, ya, pààlà, ṣe àárín, ju ti èkejì lọ, gbogbo ìhà, tí kò sí òmíràn, láìka irú, mọ̀ bóyá, wo bí, tò, wá a, ṣáájú

  symbols:
    what: wo, wo ni, wo ló, wo la, kí, kín
    what is: kí ni, kíni, kín ni, kínni, kí ló, kílo, kí la, kí tiẹ̀ ni
    what one: èwo, èwo ni, èwo ló
    what places: àwọn wo, àwọn ibo
    where: níbo, ibo, dà, ibòo, níbí wo, ibo ni, níbo ni, ibo ló, níbo ló, ibo la, níbo la
    how: báwo, báo, báwo ni, báwo ló, báwo la
    tell: >-
      sọ, wí, orúkọ, dárúkọ, fún mi ní, fihàn, ṣàfihàn, bá mi wá, ṣàwárí, ṣírò, ìṣirò, ṣèṣirò,
      àkójọ, tò lẹ́sẹẹsẹ, ṣàyẹ̀wò, júwe, yí padà, bá mi wọn
    want: fẹ́, nílò, ń wá
    count: >-
      mélòó, mélò, méèló, mélòóo, ṣe pọ̀ tó, pọ̀ tó báwo, iye, òǹkà, àpapọ̀, àròpọ̀, kíkà
    tally: ka
    exists: kankan
    distance: >-
      ìjìnnà, ìjìnà, ìjìnnàsí, jíjìnnà, jíjìn, jíjìnà, ìjìnnàsíra, ìwọ̀n tààrà, èló ni ìjìnnà, àlàfo, gígùn,
      níyà, sọ́tọ̀
    straight: >-
      tààrà, ní tààrà, ìlà, gbọọrọ, títọ́, gbọnran, ṣànṣàn, ẹyẹ, fò, òfuurufú, òfúrufú, okùn
    direction: >-
      apá, ìhà, níhà, lápá, síhà, sápá, ọ̀nà wo, ọ̀nà ibo, ẹ̀gbẹ́ wo, ẹ̀gbẹ́ ibo, igun, orígun, ìdarí,
      ìtọ́sọ́nà, ìtọ́ka, kọ́ńpáàsì, kọ́mpáàsì, kọ́ńpásì, atọ́nà, ẹ̀rọ atọ́nà, igun mẹ́rẹ̀ẹ̀rin, orígun mẹ́rẹ̀ẹ̀rin,
      igun mẹ́rin, orígun mẹ́rin
    coordinates: >-
      ipò, nípò, sípò, ìdojúkọ, kóódínéètì, kòódínétì, kòdínéètì, ojúkò, ìpoìdojúkọ, ipòìdojúkọ, ojú àmì,
      ọ̀gangan, latitúùdù, látítúdù, lọngitúùdù, lọ́ńgítúdù, ìlà ìbú, ìlà òró, ìlà gígùn, dìgírì, kọ ipò
    location: àdírẹ́sì, àdírẹ́ẹ̀sì, ibùjókòó
    type: >-
      irú, irúfẹ́, oríṣi, oríṣìí, ẹ̀yà, ìsọ̀rí, ẹ̀ka, ìpín, ọ̀wọ́ àwọn, ibi kí ni, ṣàpèjúwe, àpèjúwe, ṣàlàyé, àlàyé
    what area: sàkání ibo, sàkáání ibo, àdúgbò ibo, agbègbè ibo
    area: agbègbè, àdúgbò, ẹkùn, apá ìlú, lágbègbè, ládùúgbò, ìgbèríko
    district: ìjọba ìbílẹ̀, ìjọbaìbílẹ̀, níjọba ìbílẹ̀, káńsù, agbègbè ìṣàkóso, wọ́ọ̀dù
    place: >-
      ibi, ibìkan, ibùdó, ààyè, àyè, níbi, ibòmíràn, ibòmíì, ibikíbi, ohun, nǹkan, ǹkan, ohunkóhun
    near: >-
      súnmọ́, sún mọ́, súmọ́, nítòsí, ìtòsí, tòsí, sísúnmọ́, súnmọ́tòsí, ìsúnmọ́, ìsúnmọ́tòsí, súnmọ́ra,
      sún mọ́ra, fẹ̀gbẹ́ kan, fẹ̀gbẹ́kẹ̀gbẹ́, fara kan, fara mọ́, àrọ́wọ́tó, lárọ̀ọ́wọ́tó, kángun, fi ara mọ́, kọ́kọ́ dé, kọ́kọ́ kàn, tètè dé, fà mọ́, lẹ̀ mọ́,
      lẹ́gbẹ̀ẹ́, ẹ̀gbẹ́, lẹ́gbẹ́, lẹ́bàá, ẹ̀bá, lẹ́bá, múlé tì, múlé gbe, múlétì, aládùúgbò, àyíká, láyìíká,
      láyíká, yíká, yípo, sàkání, sàkáání
    far: jìnnà, jìn, jìnà, jìnnàsí, takété, ta kété, lókèèrè, òkèèrè, ọ̀nà jíjìn, lọ́nà jíjìn, jìnnàréré, gùn
    more: jù, jùlọ, jù lọ, pọ̀ jù, pọ̀ jùlọ, púpọ̀ jù, púpọ̀ jùlọ, pọ̀ sí jù, pọ̀ sí jùlọ, jù bẹ́ẹ̀ lọ, gùn jù
    less: >-
      kéré jù, kéré jùlọ, dín kù jù, dín jù, dín kù jùlọ, kúrú jù, kúrú jùlọ, kéré sí jù, dín, dín kù,
      kéré, kéré sí, dín sí, dín ní
    within: >-
      kò tó, kò dé, kò fi tó,
      láìkọjá, láìju, láìrékọjá, láìrìn ju, láìrìn kọjá, òbìrí, òbíríkítí, rédíọ́sì, òpin
    beyond: kọjá, rékọjá, ré kọjá, tayọ, lé ní, kéré tán, kéré pin, lẹ́yìn
    between: láàárín, láàrin, àárín, àárin, ààrin
    outside: ìta, níta, òde, lóde, lẹ́yìn òde, ẹ̀yìn òde
    not: kò, kì í, kìí, láì, kọ́
    not is: kò sí, kì í ṣe, kìí ṣe, kò wà, kò bá sí
    not in: ò sí ní, ò sí nínú
    not between: ò sí láàárín, ò sí láàrin
    not has: kò ní, láìsí
    except: yàtọ̀ sí, yàtọ̀ fún, àyàfi, àfi, láìka, láìtẹ̀lé, yọ, láìfi, láìyà
    only: nìkan, gbọ́dọ̀
    same: kan náà, kannáà
    pair: síra, sí ara wọn, ara wọn, méjì wo
    it: ibẹ̀, níbẹ̀, síbẹ̀, ibí yìí, níbí yìí, níhìn, síbí, í
    i: mo, mi, èmi, àwa
    i not: mi ò, èmi kò, mi kò
    is: l, ni, ló, ni ó, jẹ́, la
    in: wà ní, ń bẹ ní, nínú, inú, sínú, lábẹ́, abẹ́, jákèjádò, káàkiri
    at: lórí, sórí, lójú, fún, nípa, dúró sí, dúró ní
    from: >-
      láti, kúrò, kúrò ní, gbéra, gbéra ní, bẹ̀rẹ̀, wà sí, bọ́ sí, bá fi wé, ní ìbámu pẹ̀lú,
      ní ìfiwéra pẹ̀lú, wà ní ìfiwéra pẹ̀lú, ọ̀dọ̀
    to: >-
      sí, dé, lọ sí, títí dé, títí kan, títí lọ, sọ́dọ̀, láti wo, láti rí, láti dé, láti lọ, kọjú, dojúkọ,
      dojú kọ, láti kọjú, láti dojú kọ, láti dojúkọ, doríkọ, dorí kọ, kọrí, yíjú, forí lé
    and: àti, pẹ̀lú, ṣùgbọ́n, àmọ́
    or: tàbí, àbí, wé
    one: kan, ọ̀kan
    km: kìlómítà
    metres: mítà
    miles: máìlì, ibùsọ̀
    dd: dìgírì dẹ́símà, dẹ́símà
    ddm: dìgírì àti ìṣẹ́jú, dìgírì àti ìṣẹ́jú dẹ́símà
    dms: dìgírì ìṣẹ́jú àti ìṣẹ́jú àáyá, dìgírì ìṣẹ́jú àti àáyá
    road: títì, ojú títì, òpópónà, ojú ọ̀nà, mọ́tò, ọkọ̀, wakọ̀, ẹsẹ̀, fẹsẹ̀
    other: >-
      èló, eélòó, owó, ta ni, tani, ta ló, taló, ìgbà wo, nígbà wo, aago, agogo, àkókò, ọdún,
      wákàtí, ìṣẹ́jú, kí ló dé, kílódé, fóònù, dára, dáa, tóbi, ńlá, aládàáni, ìtàn, olùgbé,
      ìlọ́po, gba orúkọ, irú àwọn èèyàn, ìyàtọ̀, àlọ, ẹnu ọ̀nà, tẹ̀lé, gbẹ̀yìn, kẹ́yìn

  # Words that only their diacritics tell from others: one that is typed so is read as its partner.
  told_apart: {ò: kò, sì: tún, kọ: tẹ̀, kó: gbé, ká: bá}

  rewrites:
    not far (to? NAME)? (?=NUMBER? UNIT): \1 within
    how (.*) count: count \1
    (is|in) area(?= UNIT|NUMBER): within
    (NAME (in|is) direction (what|where)) to: \1 from
    (SIDE) (is NAME) or SIDE: direction \2
    not(?= NAME|,|$|it|NOTATION|is NOTATION|coordinates): ""
    (KIND .*) not has (KIND) (exists|one)?: \1 has not \2
    not has(?= NAME): not is
    (KIND count .*) is is (KIND): \1 has \2
    (UNIT) (NUMBER|one) (to|and) (NUMBER)(?! UNIT): \2 \1 \3 \4 \1
    (?<!NUMBER)(UNIT) (NUMBER|one): \2 \1
    ((KIND (and|or))* KIND|UNIT|area|district|place|direction|distance|type) (what|count): \4 \1
    (KIND|place) one: a \1
    (KIND) (NUMBER)(?! UNIT): \2 \1
    (is|in|to)? coordinates (ORDINAL): \2
    (is|in|from|to)? (direction|near)? (SIDE): \3
    (more|less) (is|to)?(?= (NUMBER|one) UNIT): \1 than
    (NUMBER UNIT) or is? (more|less): \1 or \2
    between (?=(NUMBER|one) UNIT (?!(to|and) NUMBER)): within
    (NAME) is (near|far) (to|from)? (NAME) more (is|,)* or (NAME): \1 or \6 \2 \3 \4 more
    (NAME) is (NAME) (near|far) to? more (is|,)* or (NAME): \1 or \5 \3 more \2
    not far(?! .* UNIT): nearest
    (one is?) not near: \1 farthest
    (near|far) (KIND): \1 to \2
    (near|far) ([^ more less than ,]*) more(?! than|NAME): \1 more \2
    (near|far) (to? NAME) more (NAME): \1 more \2 than \3
    distance ([^ more less near far ,]*) (more|less)(?! than): \2 distance \1
    how (.*) (far|near)(?! more)|(far) (.*) how: distance \1 \4
    ^(area|district) (NAME is count): \2
    (area|district) same: same \1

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
    factory: ilé iṣẹ́, iléeṣẹ́, ilé iṣẹ́ ẹ̀rọ
    government: ilé iṣẹ́ ìjọba, ilé ìjọba, ọ́fíìsì ìjọba
    substation: ibùdó iná, ibùdó iná mànàmáná, ilé iṣẹ́ iná
    bus_stop: ibùdókọ̀, ibùdó ọkọ̀
    motor_park: gáréèjì, gáréèjì ọkọ̀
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
