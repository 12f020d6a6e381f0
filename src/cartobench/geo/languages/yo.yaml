# Yoruba. Written by a model and not reviewed by a Yoruba speaker: corrections are welcome, and
# all of them belong in this file. Write every mark; they are folded away for matching.
# The format is described in docs/lagos.md.
name: Yoruba
provenance: model-written, not reviewed by a speaker

# English word or phrase: the Yoruba for it. The longest phrase wins. An empty gloss drops it.
gloss:
  "": [jọ̀wọ́, ẹ jọ̀wọ́, ẹ jọ̀ọ́, jọ̀ọ́, ejọ̀ọ́, ejọ̀, jọ̀, ẹjọ̀wọ́, dákun, ẹ dákun, ẹ̀bẹ̀, ọ̀rẹ́, ọ̀rẹ́ mi, ọ̀gá, ẹ̀gbọ́n,
       ẹ ṣé, ẹ ṣeun, o ṣeun, ẹ káàárọ̀, ẹ káàsán, ẹ kúùrọ̀lẹ́, ẹ ǹlẹ́, pẹ̀lẹ́, ó, ẹ, ṣe, ǹjẹ́, ń, náà, gan,
       gan an, gangan, gan ni, gẹ́lẹ́, pàtó, ní pàtó, ná, tiẹ̀, tilẹ̀, kúkú, bá, ti, tí, tó, máa, màá,
       yóò, yó, á, kí n, àwọn, ńkọ́, jàre, ṣá, sẹ́, bí, báyìí, nísinsìnyí, tàárà, ní tààrà, lápapọ̀,
       ní àpapọ̀, fún mi, fún wa, rẹ̀, wọ́n, wọn, òun, yẹn, yìí, wọ̀nyí, wọ̀nyìí, an, ún, fi, kankan,
       èyí, èyí tí, èyíkéyìí, fúnra, fúnra rẹ̀, fúnrara, ọn, ín, ẹn, kọ̀ọ̀kan, mìíràn, míì, nìkan,
       péré, pẹ̀lúpẹ̀lù, nítorí, nítorí pé, pé, wípé, ṣùgbọ́n, àmọ́, bóyá, ṣebí, nígbà tí, nígbàtí,
       lọ́wọ́lọ́wọ́, lọ́wọ́, nísìsìyí, nísisìyí, kíá, gbàrà, gbọ́dọ̀, ní láti, ó yẹ kí, yẹ, tèmi, tiwa,
       wọ̀nyẹn, nìyí, nìyẹn, nìí, ni yìí, bẹ́ẹ̀, bíi, gẹ́gẹ́, gẹ́gẹ́ bí, nǹkan bí, ṣáá, kẹ̀, dandan, dáadáa,
       rárá, gidi, díẹ̀, tún, ara, ara wọn, síra, síra wọn, sí ara wọn, hàn, hàn mí, kíákíá, òde,
       ẹ jọ̀wọ́ o, abẹ́gì, ẹ kú iṣẹ́, ẹ kú àárọ̀, ẹ kú ọ̀sán, ẹ kú ìrọ̀lẹ́, ẹ káalẹ́, ẹ má bínú, má bínú,
       ṣẹ̀ṣẹ̀, sábà, dákun o, lóòótọ́, nítòótọ́, ní tòótọ́, rẹ́gí, géérégé, pátápátá, gbáà, gedegbe,
       ní ṣókí, ṣókí, èkejì, ìkejì, kejì, ju èkejì lọ, tó èkejì, yòókù, ìyókù, ìyẹn, yín, tirẹ̀,
       tiwọn, tòun, ẹ̀yin, ìwọ, lọ́wọ́ yìí, ní báyìí, síbẹ̀síbẹ̀, torí, torí pé, bíótilẹ̀jẹ́pé, ìbáà, yálà,
       kódà, àní, ìlà tààrà, ìlà gbọọrọ, gbọọrọ, ọ̀nà tààrà, ní ìlà tààrà, lórí ìlà tààrà,
       lórí ìlà gbọọrọ, ìlà títọ́, ìlà gbọnran, gbọnran, ṣànṣàn, láìtẹ̀lé títì, láìyà, bí ẹyẹ ṣe ń fò,
       irú èyí tó wù kó jẹ́, ibikíbi ni, irú yòówù, irúkírú, èyíówù, yòówù, yòó wù, lódindi, ódindi,
       ṣoṣo, kan ṣoṣo, láìka ojú títì sí, láìka títì sí, láìka ọ̀nà sí, ojú títì kọ́, pẹ́kípẹ́kí,
       déédéé, kété, lọ́kọ̀ọ̀kan, tán, àfi, ká ní, jẹ́ ká ní, kí o sì, kí ẹ sì, kí o, kí ẹ, ì báà jẹ́,
       tí ì báà jẹ́, kó jẹ́, ojú òfuurufú, ojú òfúrufú, lójú òfuurufú, lójú òfúrufú, láìtẹ̀lé ọ̀nà,
       láìyà sọ́tùn, ju gbogbo àwọn yòókù lọ, jù ú lọ, ọ̀nà òfuurufú, ọ̀nà òfúrufú, ní ká,
       kí ni kí n sọ fún un]
  where: [níbo, ibo, níbo ni, ibo ni, níbo ló, ibo ló, níbo la, ibo la, ibo ni ó, dà, ibòo, níbí wo,
          níbo gan, ibo ni ibẹ̀, ibo nìyí, ibo nìyẹn]
  which place: [ibi wo, ibi wo ni, ibi wo ló, ibùdó wo, ibùdó wo ni, ààyè wo, ibòmíràn wo,
                ibòmíì wo, ibi mìíràn wo, ibi míì wo, ibikíbi wo, ibi wo gan]
  which one is: [èwo, èwo ni, èwo ló, èwo ni ó, èwo lo, èwo nínú, èwo nínú wọn]
  which: [wo, wo ni, wo ló, wo ni ó, wo la]
  which ones: [àwọn wo, àwọn wo ni]
  how many: [mélòó, mélò, mélòó ni, mélò ni, mélòó ló, mélò ló, mélòó ni ó, mélòó la, méèló, mélòóo,
             ṣe pọ̀ tó, pọ̀ tó báwo]
  how: [báwo, báwo ni, báwo ló, báwo la, báo]
  how much money: [èló, èló ni, eélòó, eélòó ni, owó, iye owó]
  what is: [kí ni, kíni, kín ni, kínni, kí ló, kílo, kí ni ó, kí ló ń jẹ́, kí lo]
  what: [kí, kín, kí la]
  who: [ta ni, tani, ta ló, taló]
  when: [ìgbà wo, nígbà wo, ìgbà wo ni, nígbà wo ni, aago mélòó, agogo mélòó, aago mélòó ni,
         agogo mélòó ni, àkókò wo, ọjọ́ wo, ọdún wo, ọdún wo ni]
  why: [kí ló dé, kílódé, nítorí kí ni]
  is: [ni, ló, ni ó, jẹ́, ń bẹ, mbẹ]
  located: [wà, gbé wà, fìdí kalẹ̀, kalẹ̀, tẹ̀dó, bọ́ sí, wà níbẹ̀, ṣubú sí, fìkàlẹ̀, fìkàlẹ̀ sí, sọlẹ̀ sí,
            fẹ̀yìn tì, dùbúlẹ̀, jókòó sí, kalẹ̀ sí, fìdí kalẹ̀ sí, tẹ̀dó sí, fì sí]
  at: [wà ní, ń bẹ ní, dúró ní, dúró sí, lórí, dúró sórí, sórí, wà lórí, lójú, sójú, lára]
  in: [nínú, inú, wà nínú, ní inú, lábẹ́, abẹ́, wà lábẹ́, ní abẹ́, sínú, bọ́ sínú, jákèjádò, káàkiri,
       kárí]
  far: [jìnnà, jìn, jìnà, jíjìn, jìnnà tó, réré, ọ̀nà jíjìn, takété, jìnnà réré, jìnnà síra,
        jìn síra, jìnnàréré, jíjìnà, jìnnà gan, lókèèrè, òkèèrè, wà lókèèrè, lọ́nà jíjìn,
        wà lọ́nà jíjìn]
  far from: [jìnnà sí, jìn sí, jìnà sí, jìnnàsí, takété sí, jìnnà réré sí, jìn réré sí]
  farthest: [jìnnà jù, jìnnà jùlọ, jìnnà jù lọ, jìn jù, jìn jùlọ, jìnà jù, jìnà jùlọ, takété jù,
             jìnnà réré jù]
  distance: [ìjìnnà, ìjìnà, ìjìnnàsí, jíjìnnà, ìjìnnàsíra, àlàfo, gígùn ọ̀nà, ìwọ̀n ọ̀nà, ààlà,
             gígùn ìlà, àlàfo ọ̀nà, ìwọ̀n ìjìnnà, ìjìnnà ọ̀nà, jíjìnnàsí, jíjìnnà síra, ìwọ̀n tààrà,
             ìwọ̀n ìlà tààrà]
  near: [súnmọ́, sún mọ́, nítòsí, ìtòsí, tòsí, ní ìtòsí, ní tòsí, wà nítòsí, wà ní ìtòsí, súmọ́,
         sísúnmọ́, wà ní tòsí, súnmọ́tòsí, fẹ̀gbẹ́ kan, fẹ̀gbẹ́kẹ̀gbẹ́, fara kan, fara mọ́, fi ara mọ́,
         fi ẹ̀gbẹ́ kan, wà ní àrọ́wọ́tó, ní àrọ́wọ́tó, àrọ́wọ́tó, lárọ̀ọ́wọ́tó, súnmọ́ra, sún mọ́ra, súnmọ́ ọn,
         sún mọ́ ọn, kò jìn sí, sún mọ́tòsí, sún mọ́ tòsí, ìsúnmọ́, ìsúnmọ́tòsí, tẹ̀lé e, kángun sí,
         lẹ̀ mọ́, mọ́ra, fà mọ́, rọ̀gbà ká, rọ̀gbà yí]
  nearest: [súnmọ́ jù, súnmọ́ jùlọ, sún mọ́ jù, sún mọ́ jùlọ, súnmọ́ jù lọ, kò sí òmíràn tí ó sún mọ́,
            kò sí òmíràn tó sún mọ́]
  next to: [lẹ́gbẹ̀ẹ́, ẹ̀gbẹ́, lẹ́gbẹ́, ní ẹ̀gbẹ́, lẹ́bàá, ẹ̀bá, lẹ́bá, ní ẹ̀bá, wà lẹ́gbẹ̀ẹ́, wà lẹ́bàá, múlé tì,
            múlé gbe, múlégbè, múlétì, pààlà pẹ̀lú, bá pààlà]
  around: [àyíká, láyìíká, láyíká, ní àyíká, yíká, yí ká, yí, sàkání, ní sàkání, lágbègbè,
           ní agbègbè, ládùúgbò, ní àdúgbò, wà ní àyíká, wà láyìíká, wà ní agbègbè, yípo, yí po,
           ní àyíká ibi, òbìrí, òbíríkítí, àyíká òbìrí, ní sàkáání]
  most: [jù, jùlọ, jù lọ]
  has the most: [pọ̀ jù, pọ̀ jùlọ, púpọ̀ jù, púpọ̀ jùlọ, pọ̀ jù lọ, pọ̀ sí jù]
  many: [pọ̀, púpọ̀, ọ̀pọ̀]
  least: [kéré jù, kéré jùlọ, dín kù jù, dín jù, dín kù jùlọ, kúrú jù, kúrú jùlọ]
  small: [kéré, kékeré]
  short: [kúrú]
  long: [gùn, gígùn]
  big: [tóbi, ńlá, fífẹ̀]
  between: [láàárín, láàrin, àárín, àárin, ní àárín, ní àárin, wà láàárín, wà láàrin, ààrin]
  within: [kò ju, tí kò ju, kò tó, kò kọjá, kò jìnnà ju, kò jìn ju, níwọ̀n, ìwọ̀n, ní ìwọ̀n, láìkọjá,
           láìju, kò rékọjá, láìrékọjá, tí kò kọjá, kò tayọ, kò fi ju, kéré sí, kò dé, kò ré kọjá,
           láìrìn ju, láìrìn kọjá]
  and: [àti, pẹ̀lú, òun àti, wé]
  or: [tàbí, àbí]
  from: [láti, kúrò ní, kúrò láti, gbéra ní, gbéra láti, láti ọ̀dọ̀, kúrò, bẹ̀rẹ̀ láti, láti ibi]
  to: [sí, dé, lọ sí, títí dé, sọ́dọ̀, sí ọ̀dọ̀, láti wo, láti rí, láti dé, láti lọ sí, láti kọjú sí,
       láti dojú kọ, láti dojúkọ, títí kan, títí lọ dé, títí lọ sí]
  relative to: [wà sí, ní ìbámu pẹ̀lú, ní ìfiwéra pẹ̀lú, ní ìfiwéra sí, ní ìbátan sí]
  which direction: [apá wo, apá ibo, ìhà wo, ìhà ibo, ọ̀nà wo, ọ̀nà ibo, apá wo ni, apá ibo ni,
                    ìhà wo ni, ìhà ibo ni, ọ̀nà wo ni, lápá wo, lápá ibo, níhà wo, níhà ibo, igun wo,
                    orígun wo, ẹ̀gbẹ́ wo, ìdarí wo, ìtọ́sọ́nà wo, síhà wo, sápá wo, sápá ibo]
  direction: [ìtọ́sọ́nà, ìdarí, ìhà, apá, níhà, lápá, ìtọ́ka, orígun, igun, síhà, sápá]
  way: [ọ̀nà, lọ́nà]
  face: [kọjú, kọjú sí, dojúkọ, dojú kọ, dorí kọ, doríkọ, kọrí sí, dojú sí, kọ ojú sí, dá ojú kọ,
         yíjú sí, forí lé, morí lé, kọrí]
  north: [àríwá]
  south: [gúúsù, gúsù]
  east: [ìlà oòrùn, ìlà òrùn, ìlàoòrùn]
  west: [ìwọ̀ oòrùn, ìwọ̀ òrùn, ìwọ̀oòrùn]
  km: [kìlómítà, kìlòmítà, kílómítà]
  metres: [mítà]
  miles: [máìlì, ibùsọ̀]
  coordinates: [ipò ìdojúkọ, ìdojúkọ, kóódínéètì, kòódínétì, àmì ipò, nọ́ńbà ipò, ojúkò, ìpoìdojúkọ,
                ipòìdojúkọ, àwọn ìpoìdojúkọ, ojú àmì, kòdínéètì, kóòdù ipò, nọ́ńbà ibùdó, nọ́ńbà ibi,
                àmì ibùdó, àmì ibi, àmì ojú ilẹ̀, àmì ọ̀gangan, àmì ìdámọ̀]
  latitude: [latitúùdù, látítúdù, ìlà ìbú]
  longitude: [lọngitúùdù, lọ́ńgítúdù, ìlà òró, ìlà gígùn]
  position: [ipò, kọ ipò, nípò, ọ̀gangan, ibùjókòó, ọ̀gangan ibi, ojú ibi, ọ̀gangan ipò]
  degrees: [dìgírì, ìwọ̀n dìgírì]
  dd: [dìgírì dẹ́símà]
  decimal: [dẹ́símà, ẹlẹ́sẹẹsẹ]
  minutes: [ìṣẹ́jú]
  seconds: [ìṣẹ́jú àáyá]
  hours: [wákàtí]
  format: [ìlànà, ìrísí, ètò, ọ̀nà ìkọ̀wé, ìkọ̀wé, ọ̀nà ìkọsílẹ̀, ìkọsílẹ̀, àkọtọ́, fọ́ọ̀mù, fọ́ọ̀mátì,
           ìgbékalẹ̀, òṣùwọ̀n, ẹ̀dà]
  address: [àdírẹ́sì, àdírẹ́ẹ̀sì]
  map: [máàpù, àwòrán ilẹ̀]
  place: [ibi, ibì, ibìkan, ibi kan, ibùdó, ààyè, àyè, níbi, ibi tí, ibòmíràn, ibòmíì, ibikíbi,
          ibi mìíràn, ibi míì, ojúlé]
  there: [ibẹ̀, níbẹ̀, síbẹ̀, ọ̀hún yẹn, lọ́hùn]
  here: [ibí yìí, níbí yìí, níhìn, síbí, síbí yìí, níhìnín, ìhín]
  thing: [ohun, nǹkan, ǹkan, ohun tí, ohunkóhun, nǹkankan, ohun kan]
  what kind of: [irú, irúfẹ́, oríṣi, oríṣìí, irú kí ni, ẹ̀yà, ìsọ̀rí, ẹ̀ka, irúfẹ́ ibo, irú ibo, ìpín,
                 ẹ̀ka ìsọ̀rí, ìpele, ibi irú èwo, irú èwo, ọ̀wọ́ àwọn, ibi kí ni]
  name: [orúkọ, dárúkọ]
  list: [àkójọ, ṣe àkójọ, tò lẹ́sẹẹsẹ]
  number of: [iye, òǹkà, àpapọ̀, iye àwọn, àròpọ̀]
  number: [nọ́ńbà, nọ́mbà]
  count: [ka, ka iye, ṣírò, ka àwọn, bá mi ka, ṣe ìṣirò, ìṣirò, kíkà, ìkànìyàn, ṣèṣirò, ṣe àròpọ̀]
  all: [gbogbo]
  lga: [ìjọba ìbílẹ̀, agbègbè ìjọba ìbílẹ̀, ìjọbaìbílẹ̀, káńsù, níjọba ìbílẹ̀]
  area: [agbègbè, àdúgbò, ẹkùn, ẹkùn ìlú, apá ìlú, agbègbè ìlú, ìgbèríko, ìgboro, àrọ́ko]
  ward: [wọ́ọ̀dù]
  town: [ìlú, nílùú, nílú]
  state: [ìpínlẹ̀, nípìnlẹ̀]
  i: [mo, mi, èmi, mò]
  i am at: [mo wà ní, mo bá wà ní, mo wà, mo dúró ní, mo bá dúró ní, mo bá dúró sí, mo ń gbé ní,
            mò ń gbé]
  if: [tí mo bá, bí mo bá]
  if i am at: [tí mo bá wà ní, bí mo bá wà ní, tí mo bá dúró ní, bí mo bá dúró ní, tí a bá wà ní,
               bí a bá wà ní, tí mo bá dúró sí]
  we: [àwa]
  someone: [ẹni, ẹnìkan, ẹnì kan, ẹnikẹ́ni, èèyàn kan, ẹlòmíràn, ẹlòmíì, ọkùnrin, obìnrin, olùkọ́,
            olùkọ́ wa, tíṣà, oníbàárà, oníbàárà mi, kọ́sítọ́mà, oníṣòwò, ọlọ́jà, oníṣẹ́, òjíṣẹ́,
            wọnlẹ̀wọnlẹ̀, aṣèwádìí, olùwádìí, oníròyìn, akọ̀wé, nọ́ọ̀sì, èrò kan, arìnrìnàjò,
            arìnrìn àjò]
  can: [lè, leè]
  find: [rí, lè bá, ṣàwárí, wá rí, ń wá, bá mi wá]
  want: [fẹ́, ń fẹ́]
  need: [nílò]
  know: [o mọ̀, ẹ mọ̀]
  want to know: [fẹ́ mọ̀, ń fẹ́ mọ̀, fẹ́ láti mọ̀]
  tell: [sọ, wí, jẹ́ kí n mọ̀]
  give me: [fún mi ní]
  for: [fún]
  write: [kọ sílẹ̀, bá mi kọ, kọ̀wé, ń kọ, kíkọ, tẹ̀ ẹ́, ṣàkọsílẹ̀]
  about: [nípa]
  describe: [ṣàpèjúwe, ṣe àpèjúwe, àpèjúwe, ṣàlàyé, ṣe àlàyé, júwe]
  help: [ràn mí lọ́wọ́, bá mi]
  go: [lọ sí ibẹ̀, gbà, ń lọ]
  apart: [sọ́tọ̀]
  besides: [yàtọ̀ sí, lẹ́yìn]
  choose: [yan, mú]
  compare: [wéra, fiwéra, fi wé]
  measure: [wọ̀n ọ́n, díwọ̀n, bá mi wọn, ìwọ̀n rẹ̀, wíwọ̀n, ṣe ìwọ̀n, ṣèwọ̀n, ìdiwọ̀n]
  put: [wọ́n kọ́, a kọ́]
  look: [wò ó, a bá wo, mo bá wo, bojú wo]
  data: [àkọsílẹ̀, dátà]
  called: [ń pè, ń pè ní, ń jẹ́]
  send: [ránṣẹ́]
  visit: [ṣàbẹ̀wò, bẹ̀ wò]
  friend: [àbúrò, àbúrò mi, ẹbí, ẹbí mi, ìyá mi, bàbá mi, ọmọ mi, ìyàwó mi, màmá, màmá mi, bàbá,
           ìyá, ìyàwó, ọmọ ọmọ mi, ọmọ, ọmọdé, àǹtí, àǹtí mi, bùrọ̀dá, bùrọ̀dá mi, arábìnrin,
           arákùnrin, ìbátan, ìbátan mi, òbí, òbí mi, mọ̀lẹ́bí, ìdílé, ìdílé mi, àna, àna mi,
           aládùúgbò, aládùúgbò mi, alábàáṣiṣẹ́, alábàágbé, alábàáṣiṣẹ́pọ̀, ojúlùmọ̀, ẹnìkejì, àfẹ́sọ́nà,
           ìyá àgbà, bàbá àgbà]
  exact: [pàtó gan, gbẹ́gẹ́]
  answer: [ìdáhùn, dáhùn]
  question: [ìbéèrè, béèrè]
  ask: [ń béèrè, bi mí, léèrè, ń bi mí]
  inside: [láàárín ààlà, nínú ààlà]
  side: [ẹ̀gbẹ́ ibo]
  front: [iwájú, níwájú]
  walk: [rìn, ìrìn]
  trip: [ìrìnàjò, ìrìn àjò]
  buy: [ra]
  sell: [tà]
  use: [lò fún, lílo]
  first: [kọ́kọ́, tètè, yóò ṣáájú]
  not: [kò, kì í]
  these two: [méjèèjì, àwọn méjèèjì, ibi méjèèjì, ibi méjì yìí, méjì yìí, méjèjì]
  these three: [mẹ́tẹ̀ẹ̀ta]
  people: [ènìyàn, èèyàn, olùgbé, aráàlú]
  workers: [òṣìṣẹ́]
  students: [akẹ́kọ̀ọ́, ọmọ ilé ìwé]
  hear: [gbọ́, lẹ́nu]
  book: [ìwé kan]
  live: [gbé, ń gbé]
  work: [iṣẹ́, ṣiṣẹ́]
  open: [ṣílẹ̀kùn, ṣí ilẹ̀kùn, ń ṣí]
  close: [tilẹ̀kùn]
  founded: [dá sílẹ̀, sílẹ̀, dá a sílẹ̀]
  owner: [olówó, onílé, olùdásílẹ̀]
  manager: [olùdarí, alákòóso, olórí]
  phone: [fóònù, ẹ̀rọ ìbánisọ̀rọ̀, tẹlifóònù]
  weather: [ojú ọjọ́]
  today: [lónìí, òní]
  tomorrow: [lọ́la, ọ̀la]
  time: [àkókò]
  year: [ọdún, lọ́dún, lọ́dọọdún]
  best: [dára jù, dára jùlọ, dáa jù]
  good: [dára, dáa]
  history: [ìtàn]
  fare: [owó ọkọ̀]
  car: [mọ́tò, ọkọ̀ mi, ọkọ̀ wa, ọkọ̀, ọkọ̀ ayọ́kẹ́lẹ́, kẹ̀kẹ́, ọ̀kadà, alùpùpù, dáńfó, takisí, bọ́ọ̀sì, wakọ̀,
        wọkọ̀]
  compass: [kọ́ńpáàsì, kọ́mpáàsì, kọ́ńpásì, atọ́nà, ẹ̀rọ atọ́nà, atọ́ka, ẹ̀rọ atọ́ka, igun mẹ́rẹ̀ẹ̀rin ayé,
            igun mẹ́rin ayé, orígun mẹ́rẹ̀ẹ̀rin ayé, orígun mẹ́rin ayé, orígun ayé, igun ayé,
            ìhà mẹ́rẹ̀ẹ̀rin]
  point to: [tọ́ka sí, tọ́ka, ń tọ́ka sí, nawọ́ sí, dúró fún, nàka sí]
  mark: [àmì, sàmì, sàmì sí, fàmì sí, píìnì]
  show: [fihàn, fi hàn, ṣàfihàn, ṣe àfihàn, gbé jáde]
  convert: [yí padà, yípadà, padà sí, ṣe ìyípadà, túmọ̀ sí, sọ di]
  meaning: [ìtumọ̀, túmọ̀]
  separates: [pín níyà, níyà, pín, ya sọ́tọ̀, yà]
  bird: [ẹyẹ]
  fly: [fò, ń fò]
  line: [ìlà, okùn, na okùn, fa ìlà, ta okùn]
  draw: [yàwòrán, ya àwòrán, ń ya]
  picture: [àwòrán, fọ́tò]
  check: [ṣàyẹ̀wò, ṣe àyẹ̀wò, àyẹ̀wò, yẹ̀ wò, ṣèwádìí, wádìí, tọpinpin]
  study: [ìwádìí, kẹ́kọ̀ọ́, iṣẹ́ ìwádìí, iṣẹ́ àṣetiléwá, àṣetiléwá, iṣẹ́ àmúrelé, àmúrelé, iṣẹ́ àkànṣe,
          àkànṣe, ìdánwò, kíláàsì, ẹ̀kọ́ ilẹ̀, iṣẹ́ ilé ìwé, ilé ìwé mi, ilé ìwé wa, iṣẹ́ ilé ẹ̀kọ́, kàwé,
          àròkọ mi]
  report: [ìròyìn, ìjábọ̀, jábọ̀, àbájáde, àtẹ, ìwé ìròyìn, àlàyé, ìsọfúnni, ìkéde, ìpolówó]
  message: [àtẹ̀jíṣẹ́, ọ̀rọ̀, lẹ́tà, iṣẹ́ ránṣẹ́, ìfiránṣẹ́, ímeèlì, rìsíìtì, pátákó, bébà, káàdì, kóòdù]
  radio: [rédíò, tẹlifíṣàn, amóhùnmáwòrán, ayélujára, íńtánẹ́ẹ̀tì]
  device: [ẹ̀rọ, kọ̀ǹpútà, áàpù, irinṣẹ́, áńtẹ́nà, eriali, wáyà, rúlà]
  remind: [rán létí, létí, rán mi létí]
  remember: [rántí, ìrántí]
  forget: [gbàgbé]
  think: [rò pé, ronú, lérò, gbèrò, ń gbèrò, pinnu, múra, ń múra, ṣètò]
  opinion: [èrò àwọn èèyàn, ìmọ̀ràn, àbá]
  argue: [jiyàn, ń jiyàn, àríyànjiyàn, jíròrò, ìjíròrò, ṣàríyànjiyàn]
  talk: [sọ̀rọ̀, ń sọ̀rọ̀, mẹ́nu bà, mẹ́nuba, mẹ́nu kan, dárúkọ rẹ̀]
  understand: [yé mi, lóye, dá mọ̀, dámọ̀, mọ̀ ọ́n, dá lójú, dá mi lójú, dájú, ìdánilójú]
  like: [fẹ́ràn, wù mí, wù, nífẹ̀ẹ́]
  meet: [pàdé, ṣèpàdé]
  meeting: [ìpàdé, àpérò, ìfọ̀rọ̀wánilẹ́nuwò, àpéjọ, ìpolongo, nípàdé]
  party: [ayẹyẹ, àríyá, ìgbéyàwó, ìnáwó, ìsìnkú, ìkómọjáde, ọjọ́ ìbí]
  wait: [dúró, dúró de, ń dúró, ń dúró de, retí, ń retí]
  stay: [sinmi, sùn sí, dé sí, wọ̀ sí, jókòó]
  arrive: [gúnlẹ̀, gúnlẹ̀ sí, balẹ̀, balẹ̀ sí, sọ̀kalẹ̀, sọ̀ kalẹ̀, bọ́lẹ̀, débẹ̀, délé]
  leave: [jáde, gbéra, ṣíwọ́, ṣídìí]
  move: [kó lọ, kó wá, kó lọ sí, kó ẹrù, ṣí lọ, kóra]
  return: [padà, darí, padà sẹ́yìn]
  come: [ń bọ̀, bọ̀ wá]
  pass: [kọjá, ń kọjá, rékọjá, sọdá, tẹ̀lé, tọ̀ ọ́]
  enter: [wọlé, ìwọlé, wọ inú]
  carry: [gbé lọ, gbé ẹrù, mú lọ, fi jíṣẹ́, jíṣẹ́]
  goods: [ẹrù, àpò, páálí]
  lost: [sọnù, ṣìnà, ṣì ọ̀nà, dàrú, rú mi lójú, há sí]
  broke down: [bàjẹ́, dákú, taku, paná]
  tired: [rẹ̀ mí, ń dùn mí, dùn mí, ṣàárẹ̀]
  hurry: [kánjú, ń kánjú, yára, sáré, ìkánjú, pàjáwìrì]
  start: [bẹ̀rẹ̀]
  end: [parí, ìparí, òpin, kẹ́yìn, ìkẹyìn]
  rent: [háyà, rẹ́ǹtì, yá ilé, gba ilé]
  home: [ilé mi, ilé wa, ilé rẹ̀, ilé wọn, ibùgbé, ibùgbé mi, ibi iṣẹ́ mi, ọ́fíìsì mi, ọ́fíìsì wa,
         ṣọ́ọ̀bù mi, ilé iṣẹ́ wa, ilé iṣẹ́ mi, nílé]
  foot: [ẹsẹ̀, fẹsẹ̀, fẹsẹ̀ rìn, fi ẹsẹ̀ rìn, rìnrìn]
  driver: [awakọ̀, dẹ́rẹ́bà, dírẹ́bà, ọlọ́kadà, oníkẹ̀kẹ́, ọlọ́kọ̀, awakọ̀ kan, awakọ̀ mi]
  visitor: [àlejò, àjèjì, olùbẹ̀wò, ìbẹ̀wò]
  government: [ìjọba, àjọ, aláṣẹ, ìgbìmọ̀]
  business: [okòwò, ìṣòwò, ìdókòwò, ṣòwò, òwò mi]
  new: [tuntun, titun]
  old: [àtijọ́, láéláé, ọmọ ọdún, ọjọ́ orí]
  yesterday: [lánàá, níjẹta, ìjẹta, lẹ́ẹ̀kan, láìpẹ́]
  morning: [àárọ̀, láàárọ̀, òwúrọ̀]
  afternoon: [ọ̀sán yìí, lọ́sàn án, lọ́sàn]
  evening: [ìrọ̀lẹ́, nírọ̀lẹ́]
  night: [lálẹ́, alẹ́ yìí, òru, lóru, lálaalẹ́]
  day: [lọ́jọ́, ojúmọ́, lójúmọ́, ojoojúmọ́, lójoojúmọ́, ọjọ́ àìkú, ọjọ́ àbámẹ́ta, ọjọ́ ẹtì, ọjọ́ ajé,
        ọjọ́ ìṣẹ́gun, ọjọ́rú, ọjọ́bọ̀, àìkú, àbámẹ́ta, sátidé, sọ́ńdè, ìsinmi]
  week: [ọ̀sẹ̀, lọ́sẹ̀, lọ́sọ̀ọ̀sẹ̀, òpin ọ̀sẹ̀]
  month: [oṣù kan, lóṣù, lóṣooṣù, oṣù tó ń bọ̀]
  always: [nígbà gbogbo, gbogbo ìgbà, nígbàkúùgbà, lẹ́ẹ̀kọ̀ọ̀kan, lemọ́lemọ́]
  again: [lẹ́ẹ̀kan sí i, lẹ́ẹ̀kejì]
  before: [ṣáájú, kí n tó]
  safe: [ààbò wà, àìléwu, léwu, ìfọ̀kànbalẹ̀]
  traffic: [súnkẹrẹ fàkẹrẹ, súnkẹrẹ, fàkẹrẹ, go slow, ìdíwọ́]
  free: [ọ̀fẹ́, lọ́fẹ̀ẹ́]
  price: [iye tí wọ́n ń gbà, sanwó, owó ìwọlé, owó ilé, ìdíyelé, wọ́nwó, gbowó]
  easy: [rọrùn, ìrọ̀rùn]
  hard: [nira, ìṣòro]
  true: [òótọ́, òtítọ́, tọ̀nà, péye]
  different: [ìyàtọ̀, yàtọ̀, oríṣiríṣi, onírúurú]
  country: [orílẹ̀ èdè, nàìjíríà, àgbáyé]
  land: [ilẹ̀ ayé, ojú ilẹ̀, orí ilẹ̀]
  fill: [kọ̀rọ̀ kún, kọ ọ̀rọ̀ kún]
  call: [ìpè]
  enjoy: [gbádùn]
  without: [láìka, láìsí, láì]
  document: [ìwé]
  centre: [ṣe àárín, ṣàárín]
  rain: [òjò ń rọ̀, òjò ti ń rọ̀, òjò fẹ́ rọ̀, òjò ti ṣú, òjò ti ń ṣú, òjò ń ṣú, òjò ṣú, òjò rọ̀, afẹ́fẹ́]
  group: [ẹgbẹ́ wa, ẹgbẹ́ mi, ẹgbẹ́ kan]
  errand: [níṣẹ́, rán mi níṣẹ́]
  other: [òmíràn]

# Regular expressions that put the glossed words into English order, applied from the top.
# A, B and C stand for places.
word_order:
  - ['\bis is\b', 'is']
  - ['\b([A-Z]) is ([A-Z]) (?:nearest|near most)(?: is)?,? or ([A-Z])\b', 'is \2 nearer to \1 or \3']
  - ['\b([A-Z]) is ([A-Z]) (?:farthest|far from most)(?: is)?,? or ([A-Z])\b', 'is \2 farther from \1 or \3']
  - ['\b(which one is|where) ([A-Z]) (?:nearest|near most)\b', '\1 nearest to \2']
  - ['\b(which one is|where) ([A-Z]) (?:farthest|far from most)\b', '\1 farthest from \2']
  - ['\bfar most\b', 'farthest']
  - ['\bfar (?:to|from) ([A-Z]) least\b', 'nearest to \1']
  - ['\b(?:way )?least from ([A-Z])\b', 'nearest to \1']
  - ['\b(?:at )?around ([A-Z]) most\b', 'nearest to \1']
  - ['\bwhat is there is\b', 'what kind of place is it']
  - ['\bfar least\b', 'nearest']
  - ['\bwhat kind of (?:of )?which\b', 'what kind of place is']
  - ['\bpeople find\b', 'can i find']
  - ['\bwhat kind of which place\b', 'what kind of place is']
  - ['\bwhat kind of (\w+) which\b', 'what kind of \1 is']
  - ['\b(?![A-Z] |is |at |to )(\w+) (which|how many)\b(?! (?:one|ones|direction|place|KIND|km)\b)', '\2 \1']
  - ['\bnear ((?:point )?[A-Z]) most ([A-Z]) is\b', 'nearer to \1 than \2']
  - ['\bfar from ((?:point )?[A-Z]) most ([A-Z]) is\b', 'farther from \1 than \2']
  - ['\b(?:near|next to) (?:to )?((?:point )?[A-Z]|i) most\b', 'nearest to \1']
  - ['\bfar from ((?:point )?[A-Z]|i) most\b', 'farthest from \1']
  - ['\bnot farthest from\b', 'nearest to']
  - ['\bnot far from\b', 'near']
  - ['\bdistance (?:to|from) ((?:point )?[A-Z]) least\b', 'nearest to \1']
  - ['\bdistance (?:(?:to|from) ((?:point )?[A-Z]) )has the most\b', 'farthest from \1']
  - ['\bdistance has the most\b', 'farthest']
  - ['\bdistance least\b', 'nearest']
  - ['\bhow (?:way|trip|walk|distance) (?:far|long)\b', 'how far']
  - ['\bhow (?!many|much|far)(.+?) (far|near)\b', 'how \2 is \1']
  - ['\bplace ((?:point )?[A-Z]) located\b', 'where \1 located']
  - ['\bhow much money (?=distance)', 'what is ']
  - ['\bwhere ((?:point )?[A-Z])\b', 'where is \1']
  - ['\b(which (?:lga|area|ward|direction)) ((?:point )?[A-Z])\b', '\1 is \2']
  - ['\bbetween RADIUS\b', 'within RADIUS']
  - ['\b(to|from) i\b', '\1 me']

kinds:
  market: [ọjà, lọ́jà]
  hospital: [ilé ìwòsàn, ọsibítù, ọsipítù, ilé ìtọ́jú, ilé ìlera, ibùdó ìlera, kílíníìkì, iléèwòsàn,
             ilé ìwosan, ilé ètò ìlera]
  school: [ilé ìwé, ilé ẹ̀kọ́, iléèwé, sukúù, ṣùkúù]
  university: [yunifásítì, fásitì, ilé ẹ̀kọ́ gíga]
  police: [àgọ́ ọlọ́pàá, ọlọ́pàá, ilé ọlọ́pàá, ilé iṣẹ́ ọlọ́pàá, tẹ́ṣàn ọlọ́pàá]
  fuel: [ilé epo, iléepo, ibùdó epo, epo, bẹtiróòlù]
  fire: [ilé iṣẹ́ panápaná, panápaná, ibùdó panápaná, ilé panápaná, àgọ́ panápaná]
  post: [ilé ìfìwéránṣẹ́, ilé iṣẹ́ ìfìwéránṣẹ́, ilé ìfìwé ránṣẹ́]
  church: [ṣọ́ọ̀ṣì, ṣọ́ṣì]
  mosque: [mọ́ṣáláṣí]
  worship: [ilé ìjọsìn]
  bank: [ilé ìfowópamọ́, báńkì]
  hotel: [ilé ìtura, hòtẹ́ẹ̀lì]
  restaurant: [ilé oúnjẹ, búkà]
  pharmacy: [ilé oògùn, ilé ìtajà oògùn, kẹ́míìsì]
  factory: [ilé iṣẹ́, iléeṣẹ́, ilé iṣẹ́ ẹ̀rọ]
  government: [ilé iṣẹ́ ìjọba, ilé ìjọba, ọ́fíìsì ìjọba]
  substation: [ibùdó iná, ibùdó iná mànàmáná, ilé iṣẹ́ iná]
  bus_stop: [ibùdókọ̀, ibùdó ọkọ̀]
  motor_park: [gáréèjì, gáréèjì ọkọ̀]
  airport: [pápákọ̀ òfurufú, pápá ọkọ̀ òfurufú]
  port: [èbúté ọkọ̀ ojú omi]
  plaza: [ilé ìtajà ńlá]
  shop: [ṣọ́ọ̀bù, ilé ìtajà]
  settlement: [abúlé, ìletò]
  junction: [oríta, ìkóríta]
  landmark: [ibi pàtàkì, àmì ilẹ̀]
  road: [òpópónà, títì]
  bridge: [afárá]
  stadium: [pápá ìṣeré]
  park: [ọgbà ìṣeré]
  library: [ilé ìkàwé]
  museum: [ilé ọnà, ilé ìṣẹ̀ǹbáyé]
  zoo: [ọgbà ẹranko]

# Further right answers to "What is X?".
also_right:
  school: [yunifásítì, fásitì]
  settlement: [ìlú, àdúgbò]

numbers: {0.5: [ìdajì, ààbọ̀], 1: [kan, ọ̀kan], 2: [méjì], 3: [mẹ́ta], 4: [mẹ́rin],
          5: [márùn-ún, márùn, márùnún], 6: [mẹ́fà], 7: [méje], 8: [mẹ́jọ],
          9: [mẹ́sàn-án, mẹ́sàn, mẹ́sànán], 10: [mẹ́wàá, mẹ́wà], 15: [mẹ́ẹ̀ẹ́dógún], 20: [ogún],
          30: [ọgbọ̀n], 50: [àádọ́ta], 100: [ọgọ́rùn-ún, ọgọ́rùn], 200: [igba],
          500: [ẹ̀ẹ́dẹ́gbẹ̀ta], 1000: [ẹgbẹ̀rún]}

directions: [àríwá, àríwá ìlà oòrùn, ìlà oòrùn, gúúsù ìlà oòrùn, gúúsù, gúúsù ìwọ̀ oòrùn,
             ìwọ̀ oòrùn, àríwá ìwọ̀ oòrùn]

notations: {dd: dìgírì dẹ́símà, ddm: DDM, dms: DMS, utm: UTM}

regions:
  Lagos: [Ìpínlẹ̀ Èkó, ìlú Èkó, Èkó, nílùú Èkó, lékòó, nípìnlẹ̀ Èkó, Ìpínlẹ̀ Lagos, ìlú Lagos]

# Names that differ from the data's by more than their marks.
places:
  Lagos: Èkó
  Badagry: Àgbádárìgì
  Ebute Metta: Èbúté Mẹ́ta
  Surulere: Sùúrùlérè
  Lagos Island: Ìsàlẹ̀ Èkó

sentences:
  instruction: "Fi gbólóhùn kúkúrú kan dáhùn. Bí o kò bá mọ̀, sọ bẹ́ẹ̀."
  setting: "Ìbéèrè náà jẹ́ nípa {region}."
  places: "ibi"
  place: "ibi"
  either: " tàbí "
  radius: "kìlómítà {radius}"
  centre: "àárín {name}"
  locate: "{name} ni ó súnmọ́ ipò náà jùlọ, ní ìjìnnà {km} km."
  coordinates: "{position} ni ipò {origin}."
  distance: "{km} km ni ó wà láàárín {origin} àti {name} ní tààrà."
  nearer: "{name} ni ó súnmọ́ {origin} jù, ní ìjìnnà {km} km."
  farther: "{name} ni ó jìnnà sí {origin} jù, ní ìjìnnà {km} km."
  apart: "{name} àti {origin} ni ó jìnnà síra jù, ní ìjìnnà {km} km."
  together: "{name} àti {origin} ni ó súnmọ́ ara wọn jù, ní ìjìnnà {km} km."
  nearest: "{name} ni {kind} tí ó súnmọ́ {origin} jùlọ, ní ìjìnnà {km} km."
  farthest: "{name} ni {kind} tí ó jìnnà sí {origin} jùlọ, ní ìjìnnà {km} km."
  count_within: "{kinds} {count} ni ó wà láàárín {radius} km sí {origin}."
  count_in: "{kinds} {count} ni ó wà ní {area}."
  count_all: "{kinds} {count} ni ó wà nínú àkọsílẹ̀."
  list: "Àwọn ni: {names}."
  list_part: "Àwọn ni: {names}, àti {count} mìíràn."
  most: "{name} ni {kinds} pọ̀ sí jù: {count}."
  fewest: "{name} ni {kinds} kéré sí jù: {count}."
  direction: "Ní apá {direction}: {name} wà ní {km} km láti {origin}."
  where: "Ní {area}: {origin} wà ní ipò {position}."
  beside: "{name} ni ibi tí ó súnmọ́ jù: {origin} wà ní {km} km sí i, ní ipò {position}."
  what: "{kind} ni {origin} jẹ́ nínú àkọsílẹ̀."
  unknown: "Kò sí nínú àkọsílẹ̀: {name}."
  suggestion: "Ṣé {names} ni ẹ ní lọ́kàn?"
  ambiguous: "Ibi {count} ni ó ń jẹ́ {name}: {names}. Èwo ni ẹ ní lọ́kàn?"
  no_boundary: "Kò sí nínú àkọsílẹ̀: ààlà {name}. Ẹ sọ ìjìnnà kan láti ibẹ̀, bíi 2 km."
  unanswerable: "Ìdáhùn kò sí nínú àkọsílẹ̀."

wordings:
  locate:
    examples:
      - "Kí ni ó wà ní {point}?"
      - "Ibo ni ipò ìdojúkọ {point} wà?"
      - "Ibi wo ni ó súnmọ́ {point} jùlọ?"
    development:
      - "Ibi wo ni ó ní ipò ìdojúkọ {point}?"
      - "mo wà ní {point}, ibo nìyí"
      - "Dárúkọ ibi tí ó wà ní {point}."
      - "Ǹjẹ́ o lè sọ ibi tí ó wà ní {point} fún mi?"
      - "Ẹnìkan fi ipò {point} ránṣẹ́ sí mi. Kí ni wọ́n ń pe ibẹ̀?"
      - "{point} yìí, ibo ni"
      - "Lórí máàpù, kí ni a máa bá ní {point}?"
      - "Ibi wo lórí máàpù ni ó bá {point} mu?"
      - "Ìwé kan sọ pé {point}. Ibo ni wọ́n ń sọ?"
      - "kí ló wà ní {point} ná"
      - "Tí fóònù mi bá fi {point} hàn, ibo ni mo wà?"
      - "Ibi wo ni àwọn nọ́ńbà {point} ń tọ́ka sí?"
      - "ẹ bá mi wo ibi tó wà ní {point}"
      - "Ibo ló wà ní {point}?"
      - "Kí ni orúkọ ibi tí ó wà ní ojú àmì {point}?"
      - "Jọ̀wọ́, sọ ibi tí {point} ń tọ́ka sí fún mi."
      - "Tí mo bá dúró sí {point} gan-an, ibo ni mo wà?"
      - "Ibi wo ni nọ́ńbà {point} dúró fún lórí máàpù?"
      - "Ẹ̀gbọ́n mi fi {point} ránṣẹ́ sí mi. Ibo nìyẹn?"
      - "Mo rí {point} nínú ìwé ìpè kan; ibi wo ló wà níbẹ̀?"
      - "Ẹ bá mi dárúkọ ibi tó bọ́ sí {point}."
      - "kí ló wà ní {point}"
      - "ibo ni {point} yìí ná"
      - "jọ̀ọ́ bá mi check ibi tó wà ní {point}"
      - "location {point} yìí, ibo ló jẹ́"
      - "Oníbàárà mi fi {point} ránṣẹ́ sí mi. Ibo ni ibẹ̀ ń jẹ́?"
      - "Ẹ jọ̀wọ́, ẹ bá mi wá ibi tí {point} ń tọ́ka sí."
      - "Tí mo bá dúró sí {point} gan-an, ibo ni mo wà yẹn?"
      - "Mo rí {point} nínú ìwé wọnlẹ̀wọnlẹ̀. Ibi wo ni wọ́n ń sọ?"
      - "Ẹ dárúkọ ibi tí ó bọ́ sí {point} lórí máàpù."
      - "Kí ni a máa bá ní ọ̀gangan {point}?"
      - "wọ́n fi pin {point} ránṣẹ́, ibo nìyẹn"
      - "Awakọ̀ mi fi {point} ránṣẹ́ sí mi; kí ni orúkọ ibi tí ó bọ́ sí?"
      - "Bí mo bá dúró sí {point} gẹ́lẹ́, ibo ni mo wà yẹn?"
      - "Ẹ jọ̀wọ́, ẹ bá mi dárúkọ ibi tí {point} ń tọ́ka sí."
      - "Kí ni wọ́n ń pe ibi tí ó jókòó sórí {point}?"
      - "Wọ́n ní kí n gbé ẹrù lọ sí {point}. Ibo gan-an nìyẹn?"
      - "Ibo ni àwọn nọ́ńbà {point} dúró fún lórí máàpù?"
      - "Fóònù ọmọ mi ń fi {point} hàn; ibo ló ń jẹ́ bẹ́ẹ̀?"
      - "Sọ orúkọ ibi tí a sàmì sí ní {point} fún mi."
      - "Tí èèyàn bá tẹ {point} sínú máàpù, ibo ni yóò gbé jáde?"
      - "Ojú àmì {point} yìí, orúkọ wo ni ibẹ̀ ń jẹ́?"
      - "Ibo ni màá bá ní {point}? Ibẹ̀ ni ọ̀gá ní ká ti pàdé lọ́la."
      - "Ṣé ẹ lè bá mi dá ibi tí ó wà lójú àmì {point} mọ̀?"
      - "Nọ́ńbà {point} nìkan ni wọ́n kọ sínú ìwé ìpè ìgbéyàwó náà; ibo ni wọ́n ń wí?"
      - "Èwo nínú àwọn ibi tí ẹ mọ̀ ló ṣe déédéé pẹ̀lú {point}?"
      - "Olùkọ́ wa kọ {point} sójú pátákó, ó ní ká dárúkọ ibẹ̀. Ibo ni?"
      - "Mo fẹ́ mọ ohun tí wọ́n kọ́ sí ọ̀gangan {point}."
      - "Òjò ti dá mi dúró sí {point}; kí ni orúkọ ibi tí mo wà yìí?"
      - "Bá mi wá ibi tí ó ni ojú àmì {point}, oníbàárà mi ń dúró dè mí níbẹ̀."
      - "Kí ni orúkọ ibi tí ó wà ní {point}?"
      - "Ibo ni {point} ń tọ́ka sí?"
      - "Jọ̀wọ́, sọ ibi tí {point} bọ́ sí fún mi."
      - "Tí mo bá tẹ {point} sínú máàpù, ibo ni yóò gbé jáde?"
      - "Ibi wo gan-an ló ni àwọn nọ́ńbà {point} yìí?"
      - "Ẹ bá mi dárúkọ ibi tó wà lójú àmì {point}."
      - "Kí ló wà ní ọ̀gangan {point}?"
      - "Ọ̀rẹ́ mi fi {point} ránṣẹ́ sí mi; ibo nìyẹn?"
      - "Fóònù mi ń fi {point} hàn; kí ni wọ́n ń pe ibí yìí?"
      - "Mo fẹ́ lọ já ẹrù kan; ibi wo ló wà ní {point}?"
      - "Awakọ̀ wa ní òun dúró sí {point}; ẹ jọ̀ọ́, ibo ni ibẹ̀?"
      - "Mo rí {point} lórí ìwé ìpè ìgbéyàwó; ibi wo ló dúró fún?"
      - "Mo ti ṣìnà o; ẹ dákun, ẹ sọ orúkọ ibi tó wà ní {point}."
      - "Oníbàárà kan kọ {point} sílẹ̀ láìkọ orúkọ; ibo ló ń sọ?"
      - "Mò ń to àwọn fọ́tò mi; bá mi wá ibi tí {point} jẹ́."
    test:
      - "Kí ni màá bá tí mo bá dé {point}?"
      - "jọ̀ọ́ ibo ló wà ní {point}"
      - "Ẹ dárúkọ ibi tí ó wà ní ojú àmì {point}."
      - "{point} nìkan ni wọ́n kọ sára ẹrù náà; ibi wo ló wà níbẹ̀?"
      - "{point} yìí ibo ni ná"
      - "Ibi wo ni nọ́ńbà {point} ń tọ́ka sí lórí máàpù?"
      - "Ẹ jọ̀wọ́, kí ni wọ́n ń pe ibi tó bọ́ sí {point}?"
      - "kí ló wà ní location {point} yẹn"
      - "Ibo ni ó wà ní ojú àmì {point}?"
      - "Ọ̀rẹ́ mi fi {point} ránṣẹ́ sí mi; ibo ló ń tọ́ka sí?"
      - "ibo gan ni {point} yìí ná"
      - "Ẹ jọ̀ọ́, ẹ dárúkọ ibi tí ó wà ní {point} fún mi."
      - "Tí mo bá dúró sí {point} gẹ́lẹ́, ibo ni mo wà yẹn?"
      - "kí ló wà ní location {point}"
      - "Nọ́ńbà {point} nìkan ni wọ́n kọ sára ẹrù náà; kí ni orúkọ ibẹ̀?"
      - "Ibi wo ni {point} bọ́ sí lórí máàpù?"
      - "jọ̀ọ́ bá mi wo ibi tí pin {point} jẹ́"
  coordinates:
    examples:
      - "Kí ni ipò ìdojúkọ {origin} ní {notation}?"
      - "Fún mi ní latitude àti longitude {origin}."
      - "Níbo ni {origin} wà ní {notation}?"
    development:
      - "Kọ ipò {origin} ní ìlànà {notation}."
      - "mo fẹ́ {notation} ti {origin}"
      - "Ní {notation}, kí ni ipò {origin}?"
      - "Sọ ipò {origin} fún mi ní {notation}."
      - "Mo nílò ipò {origin} fún ẹ̀rọ tí ó ń lo {notation}. Kí ni?"
      - "ẹ fún mi ní {notation} {origin}"
      - "Báwo ni a ṣe lè kọ ipò ìdojúkọ {origin} ní {notation}?"
      - "Wá {origin}, kí o sì sọ ipò rẹ̀ ní {notation}."
      - "Fún iṣẹ́ mi, mo nílò {notation} ti {origin}."
      - "fi ipò {origin} ránṣẹ́ ní {notation}"
      - "Jọ̀wọ́ yí ipò {origin} padà sí {notation}."
      - "Máàpù mi ń lo {notation}. Kí ni ipò {origin}?"
      - "ipò {origin} ní {notation} kíá"
      - "Kí ni ojú àmì ipò {origin} ní {notation}?"
      - "Fún mi ní nọ́ńbà ipò {origin} ní ìlànà {notation}."
      - "Báwo ni a ṣe ń kọ ipò {origin} ní {notation}?"
      - "Ẹ jọ̀wọ́, ẹ lo {notation} láti sọ ọ̀gangan ibi tí {origin} wà."
      - "Ní ìlànà {notation}, kí ni kọ́ọ́dínéètì {origin}?"
      - "Mo ń kọ̀rọ̀ kún fọ́ọ̀mù kan, mo sì nílò ipò {origin} ní {notation}."
      - "Ẹ̀rọ mi kò gbà ju {notation} lọ. Nọ́ńbà wo ni kí n tẹ̀ fún {origin}?"
      - "Ṣé o lè kọ ọ̀gangan {origin} sílẹ̀ fún mi ní {notation}?"
      - "coordinates {origin} ní {notation} jọ̀ọ́"
      - "fi {notation} ti {origin} ránṣẹ́ sí mi"
      - "kí ni gps {origin} ní {notation}"
      - "mo fẹ́ location {origin} ní {notation}"
      - "Kí ni àmì ipò {origin} ní {notation}?"
      - "Ẹ jọ̀wọ́, ẹ kọ ọ̀gangan ibi tí {origin} wà fún mi ní ìlànà {notation}."
      - "Mo ń kọ ìròyìn fún ọ̀gá mi. Ẹ fún mi ní nọ́ńbà ipò {origin} ní {notation}."
      - "Báwo ni a ṣe lè fi {notation} kọ ipò {origin}?"
      - "Olùkọ́ wa fún wa ní iṣẹ́ àṣetiléwá. Kí ni kóòdínéètì {origin} ní {notation}?"
      - "Tí a bá lo {notation}, nọ́ńbà wo ló ń tọ́ka sí {origin}?"
      - "Ǹjẹ́ ẹ lè sọ ojú àmì {origin} lórí máàpù ní {notation}?"
      - "Mo nílò ipò {origin} gẹ́lẹ́ ní ọ̀nà ìkọ̀wé {notation}."
      - "jọ̀ọ́ fún mi ní coordinates {origin} ní {notation}"
      - "kí ni {notation} ti {origin}"
      - "fi gps {origin} ránṣẹ́ ní {notation}"
      - "ipò {origin} ńkọ́, {notation} ni mo fẹ́"
      - "Báwo ni a ṣe máa kọ ojú àmì {origin} sílẹ̀ ní ìlànà {notation}?"
      - "Wọnlẹ̀wọnlẹ̀ wa ń béèrè ipò {origin} ní {notation}; ẹ bá mi kọ ọ́ jáde."
      - "Fi {notation} ṣàkọsílẹ̀ ọ̀gangan ibi tí {origin} wà."
      - "Ẹ̀rọ inú ọkọ̀ mi kò gba nǹkan míì àfi {notation}; kí ni kí n tẹ̀ fún {origin}?"
      - "Ẹ dákun, ẹ ka nọ́ńbà ipò {origin} fún mi bí ó ṣe rí ní {notation}."
      - "Ìlànà {notation} ni mo fẹ́ kí ẹ fi sọ ojú àmì {origin} fún mi."
      - "Mo ń kọ fọ́ọ̀mù kan níbi iṣẹ́; kí ni àmì {notation} tí ó jẹ́ ti {origin}?"
      - "Ní ti {origin}, kí ni kóódínéètì rẹ̀ yóò jẹ́ lábẹ́ ètò {notation}?"
      - "Ṣé ẹ lè yí ipò {origin} padà sí {notation} fún mi? Iṣẹ́ àṣetiléwá ni."
      - "Ojú àmì {notation} wo ni {origin} bọ́ sí lórí máàpù?"
      - "Àbúrò mi ń bọ̀ láti ìrìn àjò; fún mi ní nọ́ńbà {notation} ti {origin} kí n fi ránṣẹ́ sí i."
      - "Gbé ipò {origin} kalẹ̀ ní ọ̀nà ìkọ̀wé {notation}."
      - "Ẹni tí yóò gbé ẹrù wá nílò ojú àmì {origin} ní {notation}. Kí ni kí n fún un?"
      - "Ǹjẹ́ ẹ lè bá mi wá àwọn nọ́ńbà {notation} tí a fi ń mọ ibi tí {origin} wà?"
      - "Ká ní mo fẹ́ sàmì sí {origin} pẹ̀lú {notation}, kí ni màá kọ?"
      - "Ẹ bá mi ṣírò ipò {origin} ní {notation}, mo fẹ́ fi sínú ìròyìn iṣẹ́ mi."
      - "Kóódínéètì {origin} ló kù nínú ìwé ìwádìí mi; ẹ kọ ọ́ fún mi ní {notation}."
      - "Kí ni kóódínéètì {origin} ní {notation}?"
      - "Ẹ jọ̀ọ́, ẹ kọ ọ̀gangan ibi tí {origin} wà sílẹ̀ ní {notation}."
      - "Ní ètò {notation}, kí ni àmì ipò {origin}?"
      - "Ṣé o lè fi {notation} sọ ipò {origin} lórí máàpù?"
      - "Àwọn nọ́ńbà {notation} wo ló ń tọ́ka sí {origin}?"
      - "Lo {notation} láti fi ojú ibi tí {origin} wà hàn mí."
      - "Mò ń ya máàpù kan; kí ni ipò {origin} ní {notation}?"
      - "Ẹ̀rọ mi kò gba nǹkan mìíràn àfi {notation}; bá mi wá kóódínéètì {origin} bẹ́ẹ̀."
      - "Wọnlẹ̀wọnlẹ̀ wa ń dúró dè mí; ẹ fún mi ní {notation} ti {origin}."
      - "Fún iṣẹ́ àṣetiléwá mi, báwo ni màá ṣe kọ ọ̀gangan {origin} ní ìlànà {notation}?"
      - "Mo ní fọ́ọ̀mù kan láti kún; kí ni nọ́ńbà {notation} fún {origin}?"
      - "Ọ̀gá mi ń béèrè ipò {origin}; dákun, kọ ọ́ ní {notation}."
      - "Mo fẹ́ fi ránṣẹ́ sí awakọ̀; ẹ bá mi gbé ipò {origin} kalẹ̀ ní {notation}."
      - "A ń kọ ìròyìn iṣẹ́ lọ́wọ́; kí ni kóòdù ibi tí {origin} wà ní {notation}?"
    test:
      - "Mo ń kọ̀rọ̀ kún fọ́ọ̀mù kan; ẹ fún mi ní nọ́ńbà ipò {origin} ní {notation}."
      - "jọ̀ọ́ fi coordinates {origin} ránṣẹ́ ní {notation}"
      - "Ẹ lo {notation} láti kọ ọ̀gangan ibi tí {origin} wà."
      - "{notation} nìkan ni ẹ̀rọ mi ń gbà; nọ́ńbà ipò wo ni kí n tẹ̀ fún {origin}?"
      - "mo nílò {notation} ti {origin}"
      - "Ǹjẹ́ ẹ lè bá mi wá àmì ipò {origin} ní ìlànà {notation}?"
      - "Ní ìlànà {notation}, kí ni ipò {origin} lórí máàpù?"
      - "kí ni gps {origin} ní {notation} ná"
      - "Kí ni nọ́ńbà ipò {origin} ní ìlànà {notation}?"
      - "Mo ń kọ fọ́ọ̀mù kan lọ́wọ́; ẹ fún mi ní kóòdínéètì {origin} ní {notation}."
      - "fi coordinates {origin} ránṣẹ́ ní {notation}"
      - "Ẹ bá mi kọ ojú àmì {origin} sílẹ̀ ní {notation}."
      - "Báwo ni a ṣe ń fi {notation} kọ ipò {origin} lórí máàpù?"
      - "kí ni {notation} {origin} ná"
      - "{notation} nìkan ni ẹ̀rọ mi ń gbà; nọ́ńbà wo ni kí n tẹ̀ fún {origin}?"
      - "Ǹjẹ́ ẹ lè lo {notation} láti sọ ọ̀gangan ibi tí {origin} wà?"
      - "mo nílò gps {origin} ní {notation} jọ̀ọ́"
  distance:
    examples:
      - "Báwo ni {target} ṣe jìnnà sí {origin} tó?"
      - "Kí ni ìjìnnà láàárín {origin} àti {target}?"
      - "Kìlómítà mélòó ni láti {origin} sí {target}?"
      - "Mélòó ni kìlómítà tí màá rìn láti {origin} dé {target}?"
    development:
      - "Báwo ni {origin} àti {target} ṣe jìnnà síra tó?"
      - "láti {origin} dé {target} tó kìlómítà mélòó"
      - "Sọ ìjìnnà tí ó wà láti {origin} lọ sí {target} fún mi."
      - "Kìlómítà mélòó ni {origin} fi jìnnà sí {target}?"
      - "Bá mi wọn ìjìnnà tí ó wà láàárín {origin} pẹ̀lú {target}."
      - "{origin} sí {target} jìn tó báwo"
      - "Bí ẹyẹ bá fò láti {origin} lọ sí {target}, ìjìnnà wo ni yóò fò?"
      - "Ìjìnnà mélòó ni ó wà láàárín {origin} àti {target}?"
      - "Ṣírò bí {target} ṣe jìnnà sí {origin} tó ní kìlómítà."
      - "ọ̀nà {origin} sí {target} gùn tó kìlómítà mélòó"
      - "Ìjìnnà wo ni ó pín {origin} àti {target} níyà?"
      - "Mò ń gbé ní {origin}, mo sì ń ṣiṣẹ́ ní {target}. Báwo ni ó ṣe jìnnà tó?"
      - "kìlómítà mélòó ló wà láàrin {origin} àti {target}"
      - "Báwo ni {origin} ṣe jìnnà sí {target} tó ní ìlà tààrà?"
      - "Kìlómítà mélòó ló wà láàárín {origin} àti {target}?"
      - "Kí ni ìjìnnà tààrà láti {origin} dé {target}?"
      - "Bá mi wọn àlàfo tó wà láàárín {origin} àti {target}."
      - "Bí ẹyẹ bá fò tààrà láti {origin} lọ sí {target}, kìlómítà mélòó ni yóò fò?"
      - "Fún iṣẹ́ àṣetiléwá mi, báwo ni ìlà tààrà láti {origin} sí {target} ṣe gùn tó?"
      - "Èmi àti ọ̀rẹ́ mi ń jiyàn; báwo ni {origin} àti {target} ṣe jìnnà síra tó?"
      - "Láìka ojú títì sí, ẹ sọ bí {target} ṣe jìn tó sí {origin}."
      - "km mélòó ni {origin} sí {target} tààrà"
      - "kí ni distance láàárín {origin} àti {target}"
      - "báwo ni {origin} ṣe jìn sí {target} tó ná"
      - "{origin} dé {target} ní straight line, ó tó kìlómítà mélòó"
      - "Kìlómítà mélòó ló wà láàárín {origin} àti {target} láìtẹ̀lé títì?"
      - "Bí ẹyẹ bá fò tààrà láti {origin} dé {target}, kìlómítà mélòó ni yóò fò?"
      - "Ẹ bá mi wọn àlàfo tó wà láàárín {origin} àti {target} ní tààrà."
      - "Mo ń ya máàpù lọ́wọ́. Kí ni ìjìnnà tààrà láti {origin} sí {target}?"
      - "Tí a bá na okùn láti {origin} dé {target}, báwo ni yóò ṣe gùn tó?"
      - "Ẹ ṣírò iye mítà tí {target} fi jìnnà sí {origin} lórí ìlà gbọọrọ."
      - "báwo ni {origin} ṣe jìn tó sí {target} lórí máàpù"
      - "kí ni distance tààrà láàárín {origin} àti {target}"
      - "láti {origin} dé {target} ní straight line, ó tó kìlómítà mélòó"
      - "Àlàfo tí ó wà láàárín {origin} àti {target} gùn tó báwo ní ìlà tààrà?"
      - "Mo fẹ́ kó ṣọ́ọ̀bù mi kúrò ní {origin} lọ sí {target}; báwo ni wọ́n ṣe jìnnà síra tó ní tààrà?"
      - "Ẹ bá mi wọn àárín {origin} sí {target} ní gbọọrọ, láìtẹ̀lé títì."
      - "Tí a bá na okùn láti {origin} kan {target}, báwo ni okùn náà yóò ṣe gùn tó?"
      - "Kìlómítà mélòó ló ya {origin} sọ́tọ̀ kúrò lára {target} lójú òfúrufú?"
      - "Ọmọ mi ń ṣiṣẹ́ àṣetiléwá; kí ni gígùn ìlà tààrà tí ó so {origin} mọ́ {target}?"
      - "Ẹ gbàgbé ọ̀nà mọ́tò ná; mítà mélòó ni {target} fi jìn sí {origin}?"
      - "Mò ń gbé ní {origin}, mo sì ń ṣiṣẹ́ ní {target}. Kìlómítà mélòó ló wà láàárín wọn ní tààrà?"
      - "Ṣírò bí {target} ṣe takété sí {origin} tó ní ìlà tààrà."
      - "Ilé iṣẹ́ wa fẹ́ ta wáyà tààrà láti {origin} dé {target}; kí ni ìwọ̀n àlàfo ibẹ̀?"
      - "Láìyà sọ́tùn-ún tàbí sósì, {origin} sí {target} jẹ́ kìlómítà mélòó?"
      - "Èmi àti ẹ̀gbọ́n mi ń jiyàn; báwo ni {origin} àti {target} ṣe súnmọ́ra tó ní ìwọ̀n tààrà?"
      - "Ṣé ẹ lè sọ iye kìlómítà tí ó pààlà sáàárín {origin} àti {target} ní tààrà?"
      - "Bí mo bá fi rúlà wọn {origin} dé {target} lórí máàpù, kìlómítà mélòó ni yóò já sí?"
      - "Ìwọ̀n tààrà láti {origin} títí kan {target} ni mo ń wá; ọ̀gá ló ní kí n béèrè."
      - "Ká tó gbéra lọ́la, ẹ sọ fún mi bí {target} ṣe jìn tó sí {origin} bí ẹyẹ ṣe ń fò."
      - "Mo wà ní {origin} báyìí; kìlómítà mélòó ló kù sí {target} ní ìlà gbọọrọ?"
      - "Kìlómítà mélòó ló wà láàárín {origin} àti {target} ní tààrà?"
      - "Bá mi wọn àlàfo tó wà láàárín {origin} àti {target} lórí máàpù."
      - "Tí a bá fa ìlà gbọọrọ láti {origin} sí {target}, báwo ni yóò ṣe gùn tó?"
      - "Ẹ ṣírò bí {target} ṣe jìn tó sí {origin} láìtẹ̀lé ojú títì."
      - "Láti {origin} sí {target} tó mítà mélòó ní ọ̀nà òfuurufú tààrà?"
      - "Èmi àti àbúrò mi ń jiyàn; báwo ni {origin} àti {target} ṣe jìnnà síra tó ní tààrà?"
      - "Mo fẹ́ so ẹ̀rọ rédíò pọ̀; kí ni gígùn ìlà tààrà láàárín {origin} àti {target}?"
      - "Olùkọ́ wa fún wa níṣẹ́; kìlómítà mélòó ni {origin} fi jìnnà sí {target} ní tààrà?"
      - "Mo wà ní {origin} báyìí; báwo ni {target} ṣe jìnnà sí mi tó ní ìlà tààrà?"
      - "A fẹ́ kó lọ sílé tuntun; ẹ sọ ìjìnnà tààrà tó wà láàárín {origin} àti {target}."
      - "Mò ń wo máàpù lọ́wọ́; ìwọ̀n wo ni ìlà tààrà láti {origin} títí dé {target}?"
      - "Mò ń ṣètò ìpàdé kan; ní tààrà, ṣé ẹ lè sọ bí {target} ṣe jìnnà tó láti {origin}?"
      - "Ọmọ mi ló bi mí; kìlómítà mélòó ló ya {origin} àti {target} sọ́tọ̀ ní tààrà?"
    test:
      - "Báwo ni {origin} àti {target} ṣe jìnnà síra tó ní ìlà tààrà?"
      - "Mo fẹ́ ya máàpù kan; kìlómítà mélòó ni láti {origin} sí {target} ní tààrà?"
      - "km mélòó ni {origin} sí {target} tó bá jẹ́ straight"
      - "Èmi àti ọ̀rẹ́ mi ń jiyàn; báwo ni {target} ṣe jìnnà sí {origin} tó láìgba títì?"
      - "jọ̀ọ́ kí ni distance tààrà láàárín {origin} àti {target}"
      - "Kí ni gígùn ìlà títọ́ tí a bá fà láti {origin} dé {target}?"
      - "{target} ṣe jìn tó sí {origin} ní tààrà ná"
      - "Èmi àti àbúrò mi ń jiyàn; kìlómítà mélòó ló wà láàárín {origin} àti {target} ní tààrà?"
      - "km mélòó ni {origin} sí {target} ní straight line"
      - "Ẹ bá mi wọn àlàfo tó wà láàárín {origin} àti {target} láìtẹ̀lé ojú títì."
      - "{origin} sí {target} jìn tó báwo tààrà"
      - "Mo ń ya máàpù fún iṣẹ́ ilé-ìwé; kí ni gígùn ìlà tààrà láti {origin} dé {target}?"
      - "Mo fẹ́ mọ ìwọ̀n jíjìn {target} sí {origin} ní ọ̀gbọọrọ."
  nearer:
    examples:
      - "Láàárín {first} àti {second}, èwo ni ó súnmọ́ {origin} jù?"
      - "Ṣé {options} ni ó súnmọ́ {origin} jù?"
      - "Ṣé {first} súnmọ́ {origin} ju {second} lọ?"
    development:
      - "Èwo ló súnmọ́ {origin} jù, {options}?"
      - "mo wà ní {origin}, {options} èwo ló wà nítòsí mi jù"
      - "Nínú {first} àti {second}, èwo ni kò jìnnà sí {origin}?"
      - "Tí a bá wọ̀n ọ́n láti {origin}, èwo ni ó súnmọ́ jù: {options}?"
      - "Ọ̀rẹ́ mi wà ní {origin}. Nínú {options}, èwo ló súnmọ́ ọn jù?"
      - "{options}, èwo gan ló súnmọ́ {origin}"
      - "Fi {first} àti {second} wéra: èwo ni ìjìnnà rẹ̀ sí {origin} kéré jù?"
      - "Tí mo bá gbéra ní {origin}, èwo ló súnmọ́ jù, {options}?"
      - "Nínú {first} àti {second}, sọ èyí tí ó súnmọ́ {origin} jù."
      - "ṣé {options} ló wà nítòsí {origin} jù"
      - "Fún ẹni tí ó wà ní {origin}, ṣé {options} ni ó súnmọ́ jù?"
      - "A lè pàdé ní {options}. Èwo ni ó súnmọ́ {origin} jùlọ?"
      - "èwo ló sún mọ́ {origin} jù nínú {first} àti {second}"
      - "Èwo ló sún mọ́ {origin} jù, {options}?"
      - "Nínú {first} àti {second}, èwo ló wà nítòsí {origin} jù?"
      - "Ṣé {first} ló sún mọ́ {origin} jù ni àbí {second}?"
      - "Sọ èyí tí ó sún mọ́ {origin} ju èkejì lọ fún mi: {options}."
      - "Láàárín {first} àti {second}, èwo ni kò jìnnà sí {origin} tó èkejì?"
      - "{origin} ni mo dé sí lọ́sẹ̀ yìí. Èwo ló sún mọ́ mi jù, {options}?"
      - "A fẹ́ pàdé ní {options}; ibo ló sún mọ́ {origin} jù nínú méjèèjì?"
      - "Ẹ fi {first} wé {second}, kí ẹ sì mú èyí tó súnmọ́ {origin} jùlọ."
      - "{options} èwo ló sún mọ́ {origin} jù"
      - "èwo ló close sí {origin} jù nínú {first} àti {second}"
      - "mo wà ní {origin}, èwo ló wà nítòsí jù, {options}"
      - "jọ̀ọ́ ṣé {first} ni àbí {second} ló súnmọ́ {origin} jù"
      - "Ṣọ́ọ̀bù mi wà ní {origin}. Ṣé {options} ló sún mọ́ mi jù?"
      - "Ẹ sọ èyí tí kò jìnnà sí {origin} tó èkejì láàárín {first} àti {second}."
      - "Ẹsẹ̀ ń dùn mí. Láti {origin}, èwo ló wà nítòsí jù, {options}?"
      - "Ṣé {first} ni {origin} sún mọ́ jù ni, àbí {second}?"
      - "Tí a bá fi {first} wé {second}, èwo ló sún mọ́ {origin} ju èkejì lọ?"
      - "Fún ẹni tó wà ní {origin}, ibo ló sún mọ́ jù: {options}?"
      - "mo wà ní {origin}, èwo ló close jù nínú {first} àti {second}"
      - "jọ̀ọ́ èwo ló sún mọ́ {origin} jù, {first} àbí {second}"
      - "Òjò ti ń ṣú, mo sì wà ní {origin}; èwo ló wà nítòsí mi jù, {options}?"
      - "Tí a bá gbé {first} àti {second} yẹ̀ wò, èwo ló fà mọ́ {origin} ju èkejì lọ?"
      - "Ṣé {options} ló wà lẹ́bàá {origin} jù?"
      - "Ìyá mi kò lè rìn jìnnà; nínú {first} àti {second}, èwo ni kò jìn sí {origin} tó èkejì?"
      - "Yan èyí tí àlàfo rẹ̀ sí {origin} kéré jù: {options}."
      - "Fún ẹni tí ó dúró sí {origin}, èwo ló wà ní àrọ́wọ́tó jù, {options}?"
      - "Mo lè ra ọjà ní {first}, mo sì lè rà á ní {second}; èwo ló sún mọ́ {origin} jù?"
      - "Ẹ jọ̀wọ́, ẹ fi {first} wé {second}, kí ẹ sì sọ èyí tí ó wà nítòsí {origin} jù."
      - "Bí ẹyẹ bá gbéra ní {origin}, ibo ni kò ní fò jìnnà tó kí ó tó dé, {options}?"
      - "Ibi iṣẹ́ mi wà ní {origin}. Èwo ló múlé tì í jù láàárín {first} àti {second}?"
      - "Èwo ni ìlà tààrà rẹ̀ láti {origin} kúrú jù, {options}?"
      - "A fẹ́ ṣe ìpàdé ẹbí ní {options}; èwo ló sún mọ́ {origin} ju èkejì?"
      - "Nínú {first} pẹ̀lú {second}, ta ni aládùúgbò {origin} tí ó sún mọ́ ọn jù?"
      - "Epo ọkọ̀ mi ti fẹ́ tán ní {origin}; ibo ló wà nítòsí jù, {options}?"
      - "Dárúkọ èyí tí ó fi ara mọ́ ìtòsí {origin} jù nínú {first} àti {second}."
      - "Ọmọ mi ń kàwé ní {origin}; ṣé {options} ló máa sún mọ́ ọn jù?"
      - "Ibi méjì ni wọ́n fi lọ̀ mí, {first} àti {second}; èwo ni jíjìn rẹ̀ sí {origin} dín kù jù?"
      - "Ẹ bá mi mú èyí tí ó wà ní sàkáání {origin} jù, {options}; ẹrù mi wúwo."
      - "Ṣé {options} ló sún mọ́ {origin} ju èkejì lọ?"
      - "Láàárín {first} àti {second}, sọ èyí tí kò jìnnà sí {origin} tó èkejì."
      - "Láti {origin}, ibo ló wà nítòsí jù: {options}?"
      - "Fi {first} wé {second}; èwo ni {origin} sún mọ́ jù?"
      - "Èwo ni ìjìnnà rẹ̀ sí {origin} kéré jù, {options}?"
      - "Ẹ bá mi yan èyí tó sún mọ́ {origin} jù lọ nínú {first} àti {second}."
      - "Mo wà ní {origin} báyìí; èwo ló sún mọ́ mi jù, {options}?"
      - "Ó ti rẹ̀ mí; nínú {first} àti {second}, èwo ló sún mọ́ {origin} jù?"
      - "Màmá mi ò lè rìn púpọ̀; ṣé {options} ló wà nítòsí {origin} jù?"
      - "A fẹ́ yan ibi ìpàdé; èwo nínú {first} àti {second} ló sún mọ́ {origin} jù?"
      - "Òjò ti ṣú; ẹ jọ̀ọ́, ibo ló sún mọ́ {origin} jù, {options}?"
      - "Ibi iṣẹ́ mi ni {origin}; láàárín {first} àti {second}, èwo ló wà nítòsí ibẹ̀ jù?"
      - "Epo ọkọ̀ mi ti fẹ́ tán; sọ èyí tó sún mọ́ {origin} jù: {options}."
      - "Àlejò mi dé sí {origin}; èwo ló sún mọ́ ọn jù nínú {first} àti {second}?"
    test:
      - "{origin} ni mo dé sí lọ́sẹ̀ yìí; nínú {first} àti {second}, èwo ló sún mọ́ mi jù?"
      - "{options} èwo ló súnmọ́ {origin} jù ná"
      - "Láàárín {first} àti {second}, èwo ló wà nítòsí {origin} ju èkejì lọ?"
      - "A fẹ́ pàdé lẹ́bàá {origin}; èwo ló sún mọ́ ibẹ̀ jù, {options}?"
      - "mo wà ní {origin} èwo ló close sí mi jù {options}"
      - "Ẹ fi {first} wé {second}, kí ẹ sọ èyí tó sún mọ́ {origin} jù."
      - "jọ̀ọ́ nínú {first} àti {second} èwo ló wà nítòsí {origin} jù"
      - "{origin} ni mo dé sí; nínú {first} àti {second}, èwo ló wà nítòsí mi jù?"
      - "{options}, èwo ló close sí {origin} jù"
      - "Láàárín {first} àti {second}, ẹ sọ èyí tó sún mọ́ {origin} ju èkejì lọ."
      - "mo wà ní {origin}, èwo ló sún mọ́ mi jù nínú {first} àti {second}"
      - "Ẹsẹ̀ ń dun màmá mi; èwo ni kò jìnnà sí {origin} tó èkejì, {options}?"
      - "Tí a bá fi {first} wé {second}, èwo ni ó súnmọ́ {origin} jùlọ?"
      - "èwo ló wà nítòsí {origin} jù ná, {options}"
  farther:
    examples:
      - "Láàárín {first} àti {second}, èwo ni ó jìnnà sí {origin} jù?"
      - "Èwo ni ó jìnnà jùlọ sí {origin}: {options}?"
    development:
      - "Nínú {options}, èwo ló jìn sí {origin} jùlọ?"
      - "láti {origin}, èwo ló jìnnà jù, {options}"
      - "Ṣé {options} ni ó jìnnà sí {origin} jù?"
      - "Tí a bá wọ̀n ọ́n láti {origin}, èwo ni ó jìnnà jù: {options}?"
      - "Èwo ni ó wà ní ọ̀nà jíjìn jù sí {origin}, {options}?"
      - "{options}, èwo gan ló jìn sí {origin} jù"
      - "Yan èyí tí ó jìnnà sí {origin} jùlọ: {options}."
      - "Tí mo bá gbéra ní {origin}, èwo ló jìnnà jù, {options}?"
      - "Nínú {first} àti {second}, sọ èyí tí ó jìnnà sí {origin} jù."
      - "{options} èwo ló jìn jù láti {origin}"
      - "Fún ẹni tí ó wà ní {origin}, ṣé {options} ni ó jìnnà jù?"
      - "Dárúkọ èyí tí ó jìnnà sí {origin} jùlọ láàárín {first} àti {second}."
      - "èwo ló jìn sí {origin} jù jàre, {options}"
      - "Èwo ló jìnnà sí {origin} jù, {options}?"
      - "Nínú {first} àti {second}, èwo ló jìn jù sí {origin}?"
      - "Ṣé {first} ló jìnnà sí {origin} jù ni àbí {second}?"
      - "Láti {origin}, sọ èyí tí ó jìnnà ju èkejì lọ: {options}."
      - "Láàárín {first} àti {second}, èwo ni kò sún mọ́ {origin} tó èkejì?"
      - "Ẹ̀gbẹ́ {origin} ni mò ń gbé. Èwo ló jìnnà sí mi jù, {options}?"
      - "A fẹ́ yọ ibì kan kúrò nínú ètò wa; èwo ló jìn sí {origin} jù, {options}?"
      - "Ẹ wo {first} àti {second}, kí ẹ sọ èyí tó takété sí {origin} jùlọ."
      - "{options} èwo ló jìn sí {origin} jù"
      - "èwo ló far jù sí {origin} nínú {first} àti {second}"
      - "mo wà ní {origin}, èwo ló jìnnà jù, {options}"
      - "láti {origin} ṣé {first} ló jìn jù àbí {second}"
      - "Láàárín {first} àti {second}, èwo ló jìn jù láti {origin}?"
      - "Mo fẹ́ kó ẹrù kúrò ní {origin}. Ibo ló jìnnà jù síbẹ̀, {options}?"
      - "Ẹ sọ èyí tó jìnnà sí {origin} ju èkejì lọ nínú {first} àti {second}."
      - "Ṣé {first} ni {origin} jìnnà sí jù ni, àbí {second}?"
      - "Ilé wa wà ní {origin}. Ṣé {options} ló jìn sí wa jù?"
      - "Tí a bá wọ̀n ọ́n láti {origin}, èwo ni ìjìnnà rẹ̀ pọ̀ jù: {options}?"
      - "Ẹ bá mi wo {first} àti {second}, èwo ló takété sí {origin} jù?"
      - "láti {origin} èwo ló far jù, {options}"
      - "mo wà ní {origin}, {first} àbí {second} ló jìnnà jù"
      - "nínú {first} àti {second} èwo gan ló jìnnà jù sí {origin}"
      - "Èwo ló takété sí {origin} jù, {options}?"
      - "Mo fẹ́ fi ìrìn ṣe eré ìdárayá; nínú {first} àti {second}, èwo ló jìn sí {origin} ju èkejì?"
      - "Tí a bá wọ̀n ọ́n láti {origin}, ṣé {options} ló wà lọ́nà jíjìn jù?"
      - "Yan èyí tí àlàfo rẹ̀ sí {origin} pọ̀ jù: {options}."
      - "Mo ní ẹrù láti já sí {first} àti {second}; èwo ló wà lókèèrè jù sí {origin}?"
      - "Ẹ dákun, ẹ fi {first} wé {second}, kí ẹ sọ èyí tí ó jìnnà réré sí {origin} jù."
      - "Bí ẹyẹ bá gbéra ní {origin}, ibo ni yóò fò jìnnà jù kí ó tó dé, {options}?"
      - "Ariwo {origin} ti sú mi; èwo ló jìn sí ibẹ̀ jù, {options}?"
      - "Èwo ni ìlà tààrà rẹ̀ láti {origin} gùn jù, {options}?"
      - "Àwọn àbúrò mi ń gbé ní {first} àti {second}; ibo nínú méjèèjì ló jìn jù sí {origin}?"
      - "Fún ẹni tí ó wà ní {origin}, èwo ló bọ́ sí ọ̀nà jíjìn jù, {options}?"
      - "Olùkọ́ ní ká mú èyí tí ó jìnnà sí {origin} jù nínú {first} àti {second}. Èwo ni?"
      - "Dárúkọ èyí tí kìlómítà rẹ̀ sí {origin} ju ti èkejì lọ nínú {first} àti {second}."
      - "Ṣé {options} ló jìn sí {origin} jù? Ibẹ̀ ni mo fẹ́ kọ́kọ́ lọ kí òjò tó bẹ̀rẹ̀."
      - "Ká ní mo dúró sí {origin}, èwo nínú {first} pẹ̀lú {second} ni yóò ta kété sí mi jù?"
      - "Ọ̀gá fẹ́ rán mi lọ sí {options}; èwo ló fi jíjìn sí {origin} ta èkejì yọ?"
      - "Ṣọ́ọ̀bù mi wà ní {origin}; ẹ sọ èyí tí ó wà lókèèrè jù sí i, {options}."
      - "Nínú {first} àti {second}, èwo ló jìn jù láti {origin}?"
      - "Ṣé {options} ló jìnnà sí {origin} ju èkejì lọ?"
      - "Láàárín {first} àti {second}, sọ èyí tó wà lókèèrè jù sí {origin}."
      - "Láti {origin}, ibo ló jìnnà jù lọ: {options}?"
      - "Tí a bá fi {first} wé {second}, èwo ni {origin} jìnnà sí jù?"
      - "Èwo ni ìjìnnà rẹ̀ sí {origin} pọ̀ jù, {options}?"
      - "Ẹ tọ́ka sí èyí tó takété sí {origin} jù nínú {first} àti {second}."
      - "Mo fẹ́ rìn dáadáa lónìí; èwo ló jìnnà sí {origin} jù, {options}?"
      - "Mo ní ẹrù méjì láti já; nínú {first} àti {second}, èwo ló jìn sí {origin} jù?"
      - "A ń jiyàn níbi iṣẹ́; ṣé {options} ló jìnnà jù láti {origin}?"
      - "Mò ń gbé ní {origin}; èwo nínú {first} àti {second} ló jìnnà sí mi jù?"
      - "Mò ń ṣètò ìrìn ọ̀la; ibo ló wà lọ́nà jíjìn jù sí {origin}, {options}?"
      - "Ọlọ́kadà ń bi mí; láàárín {first} àti {second}, èwo ló jìnnà sí {origin} ju èkejì?"
      - "A ó gbéra láti {origin} láàárọ̀; ẹ sọ èyí tó jìn síbẹ̀ jù: {options}."
      - "Àlejò ni mí níbí; èwo ló jìnnà réré sí {origin} jù nínú {first} àti {second}?"
    test:
      - "{origin} ni mo ti ń gbéra láàárọ̀; nínú {first} àti {second}, èwo ló jìnnà síbẹ̀ jù?"
      - "{options} èwo ló jìn sí {origin} jù ná"
      - "Láàárín {first} àti {second}, èwo ló jìnnà sí {origin} ju èkejì lọ?"
      - "Ẹ̀gbẹ́ {origin} ni ìyá mi ń gbé; èwo ló jìnnà sí ibẹ̀ jù, {options}?"
      - "Ẹ yan èyí tó takété sí {origin} jù nínú {first} àti {second}."
      - "jọ̀ọ́ nínú {first} àti {second} èwo lọ̀nà rẹ̀ jìn jù sí {origin}"
      - "Mo fẹ́ gbé ẹrù méjì kúrò ní {origin}; nínú {first} àti {second}, èwo ló jìn jù?"
      - "{options}, èwo ló far jù sí {origin}"
      - "Láàárín {first} àti {second}, ẹ tọ́ka sí èyí tó jìnnà sí {origin} ju èkejì lọ."
      - "Ṣé {options} ni ó takété sí {origin} jùlọ?"
      - "láti {origin} èwo ló jìn jù ná, {options}"
      - "A ó gbéra ní {origin} lọ́la; èwo ló wà lókèèrè jù sí ibẹ̀, {options}?"
      - "Tí a bá wọ̀n ọ́n láti {origin}, ṣé {first} ló jìnnà jù ni àbí {second}?"
      - "nínú {first} àti {second} èwo ló jìnnà sí {origin} jù jàre"
  nearest:
    examples:
      - "{kind} wo ni ó súnmọ́ {origin} jùlọ?"
      - "Mo wà ní {origin}. Níbo ni {kind} tí ó súnmọ́ jù wà?"
      - "Bá mi wá {kind} nítòsí {origin}."
    development:
      - "Kí ni orúkọ {kind} tí ó súnmọ́ {origin} jù?"
      - "mo nílò {kind} tó wà nítòsí {origin} jù"
      - "Èwo ni {kind} tí ó súnmọ́ jùlọ sí {origin}?"
      - "Bí mo bá kúrò ní {origin}, {kind} wo ni ó súnmọ́ jùlọ?"
      - "Sọ orúkọ {kind} tí ó wà ní tòsí {origin} jùlọ fún mi."
      - "ṣé {kind} kankan wà lẹ́bàá {origin}, èyí tó súnmọ́ jù"
      - "Àbúrò mi ń gbé ní {origin}. {kind} wo ló súnmọ́ ọn jù?"
      - "Ṣàwárí {kind} tí ìjìnnà rẹ̀ sí {origin} kéré jùlọ."
      - "A dé sí {origin}; {kind} wo ló súnmọ́ wa jù?"
      - "{kind} tó súnmọ́ {origin} jù dà"
      - "Nínú gbogbo {kind} tí ó wà, èwo ni ó súnmọ́ {origin} jù?"
      - "Ọkọ̀ mi bàjẹ́ ní {origin}. {kind} wo ni ó wà nítòsí jùlọ?"
      - "fi {kind} tó súnmọ́ {origin} jù hàn mí"
      - "{kind} wo ló sún mọ́ {origin} jù?"
      - "Kí ni orúkọ {kind} tí ó wà nítòsí {origin} jùlọ?"
      - "Bá mi wá {kind} tó sún mọ́ {origin} jù lọ."
      - "Nínú gbogbo {kind} tó wà, èwo ló súnmọ́ {origin} jù?"
      - "Ẹ jọ̀wọ́, ǹjẹ́ ẹ lè dárúkọ {kind} tí ó sún mọ́ {origin} jùlọ?"
      - "Mo ṣẹ̀ṣẹ̀ dé {origin} ni. {kind} wo ló wà nítòsí mi jù?"
      - "Màmá mi wà ní {origin}, wọn kò sì lè rìn jìnnà; {kind} wo ló sún mọ́ wọn jù?"
      - "Láti {origin}, {kind} wo ni ó wà ní tòsí ju àwọn yòókù lọ?"
      - "{kind} tó sún mọ́ {origin} jù dà"
      - "{kind} wo ló close sí {origin} jù"
      - "mo wà ní {origin}, {kind} wo ló súnmọ́ jù"
      - "jọ̀ọ́ mo nílò {kind} tó wà nítòsí {origin} jù"
      - "{kind} wo ló sún mọ́ {origin} jù lọ?"
      - "Mo ṣẹ̀ṣẹ̀ kó dé {origin}. {kind} wo ló wà nítòsí mi jù?"
      - "Ẹ jọ̀wọ́, ẹ bá mi wá {kind} tí ó sún mọ́ {origin} jù."
      - "Kí ni orúkọ {kind} tó wà nítòsí {origin} jù lọ?"
      - "Màmá mi ń dúró ní {origin}. Èwo ni {kind} tó sún mọ́ wọn jù?"
      - "Nínú gbogbo {kind} tó yí {origin} ká, èwo ló sún mọ́ ọn jù?"
      - "Ǹjẹ́ ẹ mọ {kind} tí ìjìnnà rẹ̀ sí {origin} kéré jù?"
      - "Láti {origin}, {kind} wo ló wà ní àrọ́wọ́tó jù lọ?"
      - "mo wà ní {origin}, {kind} tó sún mọ́ mi jù dà"
      - "jọ̀ọ́ wá {kind} tó wà nítòsí {origin} jù fún mi"
      - "{kind} tó sún mọ́ {origin} jù ńkọ́"
      - "Nínú gbogbo {kind} tí ń bẹ, èwo ló fà mọ́ {origin} jù lọ?"
      - "Ẹ jọ̀wọ́, ẹ tọ́ka mi sí {kind} tí ó wà lẹ́bàá {origin} jù."
      - "Bí mo bá wà ní {origin} tí mo sì nílò {kind}, èwo ló wà ní àrọ́wọ́tó jù?"
      - "Dárúkọ {kind} tí kò sí òmíràn tí ó sún mọ́ {origin} jù ú lọ."
      - "Ẹsẹ̀ ń ro bàbá mi; {kind} wo ni àlàfo rẹ̀ sí {origin} kéré jù?"
      - "Kí ni wọ́n ń pe {kind} tí ó múlé ti {origin} jù lọ?"
      - "Òjò fẹ́ rọ̀, ẹ tètè bá mi wá {kind} tí ó wà nítòsí {origin} jù."
      - "Tí a bá ń wá kiri yí {origin} ká láti ìtòsí lọ, {kind} wo ni a ó kọ́kọ́ kàn?"
      - "Àlejò mi dé sí {origin}, ó sì ń wá {kind}; èwo ló sún mọ́ ọn jù?"
      - "Orúkọ {kind} tí ó wà ní ẹ̀gbẹ́ {origin} jù lọ ni mo fẹ́ mọ̀."
      - "Ṣé ẹ lè júwe {kind} tí ó sún mọ́ {origin} pẹ́kípẹ́kí jù fún mi? Àjèjì ni mí níbí."
      - "Tí a bá to gbogbo {kind} bí wọ́n ṣe sún mọ́ {origin} tó, èwo ni yóò ṣáájú?"
      - "Màá ṣíwọ́ iṣẹ́ ní {origin} láìpẹ́; {kind} tí ó wà nítòsí jù ńkọ́, èwo ni?"
      - "Láti {origin}, {kind} wo ni jíjìn rẹ̀ kéré ju ti gbogbo àwọn yòókù lọ?"
      - "Ìyá rán mi níṣẹ́, n kò sì fẹ́ lọ jìnnà; {kind} wo ló wà lẹ́bàá {origin} jù?"
      - "Fún àwọn ará {origin}, {kind} wo ló wà ní ìtòsí wọn jù lọ?"
      - "Ọkọ̀ já mi sílẹ̀ ní {origin}. Ẹ sọ {kind} kan ṣoṣo tí ó sún mọ́ ibí jù."
      - "Kí ni orúkọ {kind} tó wà nítòsí {origin} jù?"
      - "Bá mi wá {kind} tí ó sún mọ́ {origin} jù."
      - "Láti {origin}, {kind} wo ló wà nítòsí jù lọ?"
      - "Nínú gbogbo {kind}, èwo ni ìjìnnà rẹ̀ sí {origin} kéré jù?"
      - "Ẹ jọ̀ọ́, ẹ dárúkọ {kind} tí {origin} sún mọ́ jù."
      - "Èwo ni {kind} tó sún mọ́ ẹ̀gbẹ́ {origin} jù?"
      - "Ṣé o lè sọ {kind} tó sún mọ́ {origin} ju àwọn yòókù lọ?"
      - "Mo ṣẹ̀ṣẹ̀ dé {origin}; {kind} wo ló sún mọ́ ibí jù?"
      - "Mò ń kánjú; fi {kind} tó wà nítòsí {origin} jù hàn mí."
      - "Ẹ̀gbọ́n mi ń wá {kind}; èwo ló sún mọ́ {origin} jù lọ?"
      - "Ọkọ̀ mi bàjẹ́ sí {origin}; kí ni {kind} tó sún mọ́ ibẹ̀ jù?"
      - "Mi ò mọ àdúgbò yìí; ẹ dákun, {kind} wo ló sún mọ́ {origin} jù?"
      - "A máa pàdé ní {origin} lọ́la; dárúkọ {kind} tó wà nítòsí ibẹ̀ jù."
      - "Ẹsẹ̀ ń ro mí; níbo ni mo ti lè rí {kind} tó sún mọ́ {origin} jù?"
      - "Ilẹ̀ ti ń ṣú lọ; ẹ júwe {kind} tó sún mọ́ {origin} jù lọ fún mi."
    test:
      - "Tí a bá gbéra láti {origin}, {kind} wo ló sún mọ́ ibẹ̀ jù lọ?"
      - "Mo ṣẹ̀ṣẹ̀ bọ́ sílẹ̀ ní {origin}; {kind} wo ló wà nítòsí mi jù?"
      - "jọ̀ọ́ {kind} wo ló súnmọ́ {origin} jù"
      - "Ẹ bá mi wá {kind} tí ó wà nítòsí {origin} jù lọ."
      - "Àbúrò mi fẹ́ kó lọ sẹ́bàá {origin}; {kind} wo ni yóò sún mọ́ ọn jù?"
      - "{kind} tó close sí {origin} jù dà"
      - "Kí ni orúkọ {kind} tó sún mọ́ {origin} ju gbogbo àwọn yòókù lọ?"
      - "Nínú gbogbo {kind} tó wà, èwo ló sún mọ́ {origin} jù?"
      - "mo wà ní {origin} mo ń wá {kind} tó súnmọ́ mi jù"
      - "Ẹ bá mi wá {kind} tí ó wà nítòsí {origin} jùlọ."
      - "Kí ni orúkọ {kind} tí kò sí èyí tó sún mọ́ {origin} tó o?"
      - "Àlejò mi ń dúró ní {origin}; ẹ júwe {kind} tó sún mọ́ ibẹ̀ jù fún mi."
      - "Fún ẹni tó wà ní {origin}, {kind} wo ni ó súnmọ́ tòsí jù?"
      - "jọ̀ọ́ wá {kind} tó wà lẹ́gbẹ̀ẹ́ {origin} jù fún mi"
  count_within:
    examples:
      - "{kinds} mélòó ni ó wà láàárín {radius} sí {origin}?"
      - "Ka iye {kinds} tí kò ju {radius} lọ sí {origin}."
    development:
      - "Ní àyíká {radius} láti {origin}, {kinds} mélòó ló wà?"
      - "{kinds} mélòó ló yí {origin} ká ní {radius}"
      - "Kí ni iye àwọn {kinds} tí ó wà ní {radius} sí {origin}?"
      - "{kinds} mélòó ni ìjìnnà wọn sí {origin} kò ju {radius} lọ?"
      - "Tí a bá wo {radius} yíká {origin}, {kinds} mélòó ni a máa rí?"
      - "{kinds} tó wà láàrin {radius} láti {origin} jẹ́ mélòó"
      - "Iye {kinds} wo ni ó wà ní sàkání {radius} sí {origin}?"
      - "{kinds} mélòó ni ó bọ́ sí àyíká {radius} láti {origin}?"
      - "Sọ iye {kinds} tí kò tó {radius} sí {origin} fún mi."
      - "láyìíká {origin} láàrin {radius} {kinds} mélòó ló wà"
      - "Tí mi ò bá rìn ju {radius} láti {origin}, {kinds} mélòó ni màá rí?"
      - "Kí ni àpapọ̀ iye {kinds} tí ó wà ní {radius} yíká {origin}?"
      - "ka {kinds} tó wà ní {radius} sí {origin}"
      - "{kinds} mélòó ló wà láàárín {radius} sí {origin}?"
      - "Kí ni iye {kinds} tó wà ní {radius} yíká {origin}?"
      - "Ní àyíká {origin}, láìkọjá {radius}, {kinds} mélòó ni a lè rí?"
      - "Ẹ sọ àpapọ̀ iye {kinds} tí ìjìnnà wọn sí {origin} kò kọjá {radius}."
      - "Mo fẹ́ gba ilé sí ẹ̀gbẹ́ {origin}. {kinds} mélòó ló wà láàárín {radius} síbẹ̀?"
      - "Fún ìwádìí kan tí mò ń ṣe, mélòó ni {kinds} tó wà nínú {radius} láti {origin}?"
      - "Tí mo bá wo {radius} yí {origin} ká, {kinds} mélòó ni màá rí?"
      - "{kinds} mélòó ni kò ju {radius} sí {origin}"
      - "bá mi count {kinds} tó wà láàárín {radius} sí {origin}"
      - "iye {kinds} ní {radius} yíká {origin} jọ̀ọ́"
      - "ní radius {radius} láti {origin}, {kinds} mélòó ló wà"
      - "Ẹ ka iye {kinds} tí kò jìnnà ju {radius} lọ sí {origin}."
      - "A fẹ́ ṣe ìpolongo ìlera ní {origin}. {kinds} mélòó ló wà ní àyíká {radius} síbẹ̀?"
      - "Tí a bá wọn {radius} yí {origin} ká, {kinds} mélòó ló máa bọ́ sínú rẹ̀?"
      - "Kí ni iye {kinds} tó wà ní ìwọ̀n {radius} yíká {origin}?"
      - "Mo fẹ́ gba ṣọ́ọ̀bù ní {origin}. Mélòó ni {kinds} tí kò ju {radius} síbẹ̀?"
      - "Láìkọjá {radius} láti {origin}, {kinds} mélòó ni èèyàn lè rí?"
      - "Ẹ jọ̀wọ́, ẹ sọ àpapọ̀ iye {kinds} tí ń bẹ láàárín {radius} láti {origin}."
      - "bá mi ka {kinds} tó wà within {radius} sí {origin}"
      - "ní àyíká {radius} sí {origin}, {kinds} tó mélòó"
      - "iye {kinds} láàárín {radius} láti {origin} jọ̀ọ́"
      - "Bí a bá fa òbìrí tí ó jìn tó {radius} yí {origin} ká, {kinds} mélòó ni yóò bọ́ sínú rẹ̀?"
      - "Mo fẹ́ ṣí ṣọ́ọ̀bù; {kinds} mélòó ni kò jìn ju {radius} lọ sí {origin}?"
      - "Ẹ bá mi ka {kinds} tí jíjìn wọn sí {origin} kò kọjá {radius}."
      - "Kí ni àpapọ̀ iye {kinds} tí ó yí {origin} ká láàárín {radius}?"
      - "Ẹbí mi fẹ́ kó lọ sí {origin}; {kinds} mélòó la máa rí láìrìn kọjá {radius} níbẹ̀?"
      - "Tí a bá fi {radius} ṣe òpin láti {origin}, àwọn {kinds} ibẹ̀ á tó mélòó?"
      - "Ṣírò iye {kinds} tí ń bẹ ní àyíká {radius} sí {origin}."
      - "Ọ̀gá ń béèrè òǹkà {kinds} tí ó wà ní sàkáání {radius} sí {origin}; mélòó ni?"
      - "Mélòó gan-an ni {kinds} tí ó fi {radius} tàbí kí ó dín jìn sí {origin}?"
      - "Fún iṣẹ́ ìwádìí ilé ìwé mi, mo nílò iye {kinds} tí kò ré kọjá {radius} láti {origin}."
      - "Láti {origin} títí dé {radius} ní gbogbo ìhà, {kinds} jẹ́ mélòó?"
      - "Ṣé ẹ lè sọ iye {kinds} tí ó wà láàárín {radius} sí {origin}? Mo fẹ́ pín ìwé ìpolówó."
      - "Àwọn {kinds} tí àlàfo wọn sí {origin} kò ju {radius} lọ pé mélòó?"
      - "Kẹ̀kẹ́ mi kò lè lọ ju {radius} láti {origin}; {kinds} mélòó ló wà láàárín ìwọ̀n yẹn?"
      - "Fi {origin} ṣe àárín, kí o sì ka iye {kinds} tí ó wà láàárín {radius} sí i."
      - "Màá lo ọ̀sẹ̀ kan ní {origin}; ó tó {kinds} mélòó tí ó wà ní àyíká {radius} síbẹ̀?"
      - "Iye {kinds} tí ó rọ̀gbà yí {origin} ká láìju {radius} lọ ni mo fẹ́ mọ̀."
      - "Ẹgbẹ́ wa ń ṣètò ìbẹ̀wò; {kinds} mélòó ni a lè kà nínú ìwọ̀n {radius} láti {origin}?"
      - "Kí ni iye {kinds} tí kò jìnnà ju {radius} lọ sí {origin}?"
      - "Bá mi ka {kinds} tó wà ní {radius} yí {origin} ká."
      - "Láìkọjá {radius} láti {origin}, {kinds} mélòó ni a lè rí?"
      - "Mélòó ni {kinds} tí ń bẹ ní àyíká {radius} sí {origin}?"
      - "Tí a bá fi {origin} ṣe àárín, {kinds} mélòó ló wà tí kò ju {radius} síbẹ̀?"
      - "Ẹ sọ iye {kinds} tí ìjìnnà wọn sí {origin} kò kọjá {radius}."
      - "Ní sàkáání {radius} láti {origin}, {kinds} tó wà jẹ́ mélòó?"
      - "Mo fẹ́ ṣí ṣọ́ọ̀bù; {kinds} mélòó ló wà láàárín {radius} sí {origin}?"
      - "Mò ń ṣe ìwádìí kan; ka iye {kinds} tí kò ju {radius} sí {origin}."
      - "A fẹ́ gba ilé sí {origin}; {kinds} mélòó ló wà ní {radius} yí ibẹ̀ ká?"
      - "Mi ò lè rìn kọjá {radius}; {kinds} mélòó ló wà láàárín ìwọ̀n yẹn sí {origin}?"
      - "Ọ̀gá mi ń béèrè; kí ni àpapọ̀ iye {kinds} láàárín {radius} láti {origin}?"
      - "A fẹ́ pín ìwé ìkéde; mélòó ni {kinds} tí kò jìn ju {radius} sí {origin}?"
      - "Mo wà ní {origin} lọ́wọ́lọ́wọ́; {kinds} mélòó ló yí mi ká láìju {radius} lọ?"
      - "Fún iṣẹ́ ilé ìwé mi, ẹ ṣírò iye {kinds} tó wà nínú {radius} sí {origin}."
    test:
      - "{kinds} mélòó ni kò jìnnà ju {radius} lọ sí {origin}?"
      - "Mo fẹ́ gba ilé lẹ́bàá {origin}; {kinds} mélòó ló wà láàárín {radius} síbẹ̀?"
      - "{kinds} mélòó ló wà within {radius} sí {origin}"
      - "Ẹ ka iye {kinds} tí ó wà láàárín {radius} yí {origin} ká."
      - "Mo ń ṣe ìwádìí kan; kí ni iye {kinds} tí kò ju {radius} sí {origin}?"
      - "jọ̀ọ́ bá mi ka {kinds} tí ò ju {radius} láti {origin}"
      - "Tí a bá wọn {radius} yí {origin} po, {kinds} mélòó ló máa bọ́ sínú rẹ̀?"
      - "Mélòó ni àpapọ̀ {kinds} tó wà ní àyíká {origin}, láìkọjá {radius}?"
      - "láàárín {radius} sí {origin} {kinds} tó wà jẹ́ mélòó ná"
      - "Mo fẹ́ gba ilé sí ẹ̀gbẹ́ {origin}; {kinds} mélòó ló wà láàárín {radius} sí ibẹ̀?"
      - "Ẹ bá mi ka {kinds} tó wà ní àyíká {origin} tí kò kọjá {radius}."
      - "Tí a bá wọn {radius} yí {origin} ká, {kinds} mélòó ni yóò bọ́ sínú rẹ̀?"
      - "{kinds} tí ò ju {radius} sí {origin} jẹ́ mélòó"
      - "Mo ń ṣe ìwádìí kan; kí ni iye {kinds} tí ń bẹ láàárín {radius} láti {origin}?"
      - "Ní ìwọ̀n {radius} yíká {origin}, mélòó ni {kinds} tó wà lápapọ̀?"
      - "jọ̀ọ́ ka iye {kinds} tó wà láàárín {radius} sí {origin}"
  count_in:
    examples:
      - "{kinds} mélòó ni ó wà ní {area}?"
      - "Kí ni iye {kinds} tí ó wà ní ìjọba ìbílẹ̀ {area}?"
    development:
      - "{kinds} mélòó ni {area} ní?"
      - "ní {area}, {kinds} tó mélòó"
      - "Bá mi ka àwọn {kinds} inú {area}."
      - "Ní gbogbo {area}, {kinds} mélòó ni ó wà nínú àkọsílẹ̀?"
      - "Mo fẹ́ mọ iye {kinds} tí ń bẹ ní {area}."
      - "mélòó ni {kinds} tí wọ́n ní ní {area}"
      - "{area} ní {kinds} mélòó lápapọ̀?"
      - "{kinds} mélòó ni ó ń bẹ nínú ààlà {area}?"
      - "Sọ òǹkà àwọn {kinds} ti {area}."
      - "{kinds} {area} jẹ́ mélòó"
      - "Lápapọ̀, {kinds} mélòó ni a kọ sílẹ̀ fún {area}?"
      - "Mò ń kọ̀wé nípa {area}. {kinds} mélòó ni ó wà níbẹ̀?"
      - "iye {kinds} tó wà ní {area}"
      - "{kinds} mélòó ló wà ní {area}?"
      - "Kí ni iye {kinds} tí ó wà ní agbègbè {area}?"
      - "Bá mi ka gbogbo {kinds} tó wà nínú {area}."
      - "{kinds} mélòó ni {area} ní lápapọ̀?"
      - "Ní gbogbo {area}, mélòó ni {kinds} tí a lè rí?"
      - "A ń kó lọ sí {area} lóṣù tó ń bọ̀. {kinds} mélòó ló wà níbẹ̀?"
      - "Mò ń kọ ìròyìn kan, mo sì fẹ́ mọ iye {kinds} tó wà ní {area}."
      - "Ẹ jọ̀wọ́, {kinds} tó ń bẹ ní àdúgbò {area} jẹ́ mélòó?"
      - "{kinds} mélòó ló wà ní {area} ná"
      - "iye {kinds} ní {area} jọ̀ọ́"
      - "kí ni total {kinds} tó wà ní {area}"
      - "ní {area} yẹn, {kinds} tó mélòó"
      - "Kí ni àpapọ̀ iye {kinds} tí ó wà ní agbègbè {area}?"
      - "Ìjọba ìbílẹ̀ fẹ́ ṣe àkọsílẹ̀. {kinds} mélòó ni {area} ní?"
      - "Ẹ bá mi ka gbogbo {kinds} tó wà nínú {area}."
      - "Ọmọ mi fẹ́ kó lọ sí {area}. {kinds} mélòó ló wà ládùúgbò náà?"
      - "Ǹjẹ́ ẹ lè sọ bí {kinds} ṣe pọ̀ tó ní {area}?"
      - "{kinds} mélòó gan ló wà ní {area} ná"
      - "kí ni total {kinds} ní {area}"
      - "jọ̀ọ́ ka {kinds} inú {area} fún mi"
      - "Tí a bá ka gbogbo {kinds} inú {area} lọ́kọ̀ọ̀kan, mélòó ni yóò jẹ́?"
      - "Mo ń ronú láti kó lọ sí {area}; {kinds} mélòó ni àdúgbò náà ní?"
      - "Ẹ bá mi ṣírò àpapọ̀ {kinds} tí ń bẹ lágbègbè {area}."
      - "Àwọn {kinds} tí ó fìdí kalẹ̀ sí {area} pé mélòó?"
      - "Ọ̀gá ní kí n mú òǹkà {kinds} tí ó wà nínú {area} wá; mélòó ni kí n kọ?"
      - "Jákèjádò {area}, {kinds} mélòó ni èèyàn lè rí?"
      - "Mo fẹ́ máa ta ọjà ní {area}; ó tó {kinds} mélòó tí ó wà níbẹ̀?"
      - "Ka iye {kinds} tí ó bọ́ sí abẹ́ {area} fún mi."
      - "Mélòó ni {kinds} tí {area} lè fi yangàn lápapọ̀?"
      - "Ọmọ mi ń kọ àròkọ nípa {area}; kí ni iye {kinds} tí ó wà níbẹ̀?"
      - "Láìkọjá ààlà {area}, {kinds} jẹ́ mélòó?"
      - "Ẹ dákun, ṣé ẹ lè sọ iye {kinds} tí a kọ sílẹ̀ fún agbègbè {area}?"
      - "Àwọn àna mi ń gbé ní {area}; {kinds} mélòó ló wà ládùúgbò wọn yẹn?"
      - "Iye {kinds} tí ó kalẹ̀ sínú {area} ni mo ń wá, fún ìpàdé ẹgbẹ́ wa lọ́la."
      - "Ní ti {area}, àròpọ̀ àwọn {kinds} ibẹ̀ jẹ́ mélòó?"
      - "Bí mo bá rin gbogbo {area} já, {kinds} mélòó ni màá bá pàdé?"
      - "A fẹ́ pín lẹ́tà fún gbogbo {kinds} ní {area}; mélòó ni wọ́n?"
      - "Kí n tó rìnrìn àjò lọ sí {area}, ẹ sọ fún mi bí {kinds} ibẹ̀ ṣe pọ̀ tó ní iye."
      - "Ní {area}, mélòó ni {kinds} tí ń bẹ?"
      - "Àdúgbò {area} ní {kinds} mélòó?"
      - "Ẹ jọ̀ọ́, ẹ sọ àpapọ̀ iye {kinds} ní {area}."
      - "Tí a bá ka {kinds} inú {area}, wọ́n á jẹ́ mélòó?"
      - "Ó tó {kinds} mélòó tí a lè rí ní gbogbo {area}?"
      - "Mo fẹ́ kó lọ sí {area}; {kinds} mélòó ló wà níbẹ̀?"
      - "Mò ń kọ àròkọ kan; kí ni iye {kinds} tó wà ní {area}?"
      - "Ẹgbẹ́ wa fẹ́ ṣe ìbẹ̀wò; {kinds} mélòó ni ó wà lágbègbè {area}?"
      - "Kí n tó bẹ̀rẹ̀ òwò mi, ẹ bá mi ka iye {kinds} ní {area}."
      - "Bàbá mi ló fẹ́ mọ̀; {kinds} tó wà ní {area} jẹ́ mélòó?"
      - "A ń ṣe àkọsílẹ̀ fún ìjọba; fún mi ní iye {kinds} tí {area} ní."
      - "Ó pẹ́ tí mo ti dé {area}; mélòó ni {kinds} tó wà níbẹ̀?"
      - "Ọ̀rọ̀ yìí jẹ yọ nípàdé wa; {kinds} mélòó ló wà nínú ààlà {area}?"
    test:
      - "{kinds} mélòó ni agbègbè {area} ní?"
      - "A ń gbèrò láti kó lọ sí {area}; {kinds} mélòó ló wà ní àdúgbò náà?"
      - "Ẹ bá mi ka iye {kinds} tí ó wà nínú {area}."
      - "Mo ń kọ ìròyìn kan; mo fẹ́ mọ iye {kinds} tó wà ní {area}."
      - "jọ̀ọ́ kí ni total {kinds} tó wà ní {area}"
      - "Ní gbogbo {area}, {kinds} mélòó ni a lè rí?"
      - "Kí ni àròpọ̀ iye {kinds} tí ń bẹ ní ẹkùn {area}?"
      - "ní {area} yẹn {kinds} jẹ́ mélòó"
      - "{kinds} mélòó ni ó wà ní {area} lápapọ̀?"
      - "A fẹ́ kó lọ sí {area} lóṣù tó ń bọ̀; {kinds} mélòó ló wà níbẹ̀?"
      - "Ẹ bá mi ka gbogbo {kinds} tí ń bẹ ní agbègbè {area}."
      - "total {kinds} tó wà ní {area} jẹ́ mélòó"
      - "Ọ̀gá mi ní kí n kọ ìròyìn; kí ni iye {kinds} tó wà nínú {area}?"
      - "Ǹjẹ́ ẹ mọ iye {kinds} tí àdúgbò {area} ní?"
      - "{area} ní tó {kinds} mélòó gan"
  direction:
    examples:
      - "Apá wo ni {target} wà láti {origin}?"
      - "Ṣé àríwá, gúúsù, ìlà oòrùn tàbí ìwọ̀ oòrùn ni {target} wà sí {origin}?"
      - "Tí mo bá wà ní {origin}, ọ̀nà wo ni {target} wà?"
    development:
      - "Ìhà ibo ni {target} wà sí {origin}?"
      - "láti {origin}, apá ibo ni màá kọjú sí láti dé {target}"
      - "Kí ni ìtọ́sọ́nà láti {origin} lọ sí {target}?"
      - "Bí a bá wò ó láti {origin}, ìhà wo ni {target} bọ́ sí?"
      - "Mo ń kúrò ní {origin} lọ sí {target}. Apá wo ni kí n dojúkọ?"
      - "{target} wà lápá ibo láti {origin}"
      - "Sọ ìhà tí {target} wà sí {origin}."
      - "Lórí kọ́ńpáàsì, apá wo ni {target} wà láti {origin}?"
      - "Bí mo bá ń rìn láti {origin} lọ sí {target}, ìhà wo ni mò ń lọ?"
      - "láti {origin} ọ̀nà ibo ni {target}"
      - "Ìhà wo ni ènìyàn yóò gbà láti {origin} dé {target}?"
      - "Ní ìbámu pẹ̀lú {origin}, apá wo ni {target} wà?"
      - "apá ibo ni {target} tí mo bá wà ní {origin}"
      - "Ìhà wo ni {target} wà sí {origin}?"
      - "Láti {origin}, apá ibo ni {target} wà lórí kọ́ńpáàsì?"
      - "Ṣé àríwá, gúúsù, ìlà-oòrùn tàbí ìwọ̀-oòrùn {origin} ni {target} wà?"
      - "Sọ ìhà tí {target} bọ́ sí bí a bá wò ó láti {origin}."
      - "Bí ẹyẹ bá fò tààrà láti {origin} lọ sí {target}, ìhà wo ni yóò dorí kọ?"
      - "Mo dúró sí {origin} báyìí. Ìhà wo ni kí n kọjú sí láti dojú kọ {target}?"
      - "Mò ń ya máàpù fún ọmọ mi; ìhà wo ni {target} wà láti {origin}?"
      - "Tí a bá wà ní {origin}, èwo nínú orígun ayé ni {target} bọ́ sí?"
      - "direction wo ni {target} wà láti {origin}"
      - "láti {origin} ìhà ibo ni {target} wà ná"
      - "tí mo bá wà ní {origin}, ṣé north, south, east àbí west ni {target} wà"
      - "{origin} sí {target}, apá wo ni lórí compass"
      - "Láti {origin}, ṣé àríwá, gúúsù, ìlà oòrùn tàbí ìwọ̀ oòrùn ni {target} wà?"
      - "Tí mo bá dúró ní {origin}, ìhà wo ni màá kọjú sí láti wo {target}?"
      - "Mo ń ya máàpù fún kíláàsì wa. Apá wo ni {target} bọ́ sí láti {origin}?"
      - "Ẹ sọ ìhà tí kọ́ńpáàsì yóò tọ́ka sí láti {origin} lọ sí {target}."
      - "Nínú igun mẹ́rẹ̀ẹ̀rin ayé, èwo ni {target} wà tí a bá wò ó láti {origin}?"
      - "A fẹ́ ri òpó ayélujára sí {origin}. Ìhà wo ni {target} wà láti ibẹ̀?"
      - "Bí ẹyẹ bá gbéra ní {origin} lọ sí {target}, ìhà wo ni yóò dorí kọ?"
      - "láti {origin}, ìhà wo ni {target} bọ́ sí"
      - "mo wà ní {origin}, apá wo ni {target} wà lórí compass"
      - "{target} wà ní àríwá gúúsù ìlà oòrùn àbí ìwọ̀ oòrùn {origin}"
      - "Bí mo bá dúró sí {origin}, ìhà wo ni kí n kọjú sí láti dojú kọ {target}?"
      - "Ṣé àríwá, gúúsù, ìlà oòrùn tàbí ìwọ̀ oòrùn {origin} ni {target} bọ́ sí?"
      - "Mo ń ya máàpù fún iṣẹ́ ilé ìwé; ìhà wo lára {origin} ni kí n fi {target} sí?"
      - "Tí ẹyẹ bá gbéra ní {origin} lọ sí {target}, ìhà wo ni yóò dorí kọ?"
      - "Ẹ fi kọ́ńpáàsì sọ apá ibi tí {target} wà fún ẹni tí ó ń wò ó láti {origin}."
      - "Mo ti ṣìnà ní {origin}; ìhà wo lórí kọ́ńpáàsì ni {target} wà sí mi?"
      - "Igun ayé wo ni {target} fì sí, tí a bá fi {origin} ṣe àárín?"
      - "A fẹ́ gbé eriali sókè ní {origin}; ìhà wo ni ká yí i sí kí ó kọjú sí {target}?"
      - "Láti {origin}, ìhà wo ni màá nàka sí tí mo bá fẹ́ tọ́ka sí {target}?"
      - "Sọ ìhà tí {target} dùbúlẹ̀ sí lójú ẹni tí ó wà ní {origin}."
      - "Ọmọ mi bi mí léèrè ìhà tí {target} wà sí {origin}; kí ni kí n sọ fún un?"
      - "Afẹ́fẹ́ ń gbé òjò láti {origin} lọ sí {target}; ìhà wo ló ń fẹ́ lọ?"
      - "Ìlà tí a fà láti {origin} dé {target}, ìhà wo ló forí lé lórí kọ́ńpáàsì?"
      - "Ṣọ́ọ̀bù mi wà ní {origin}; apá wo ni {target} bọ́ sí láti ibẹ̀, bí àríwá tàbí gúúsù?"
      - "Ẹ jọ̀wọ́, nínú àwọn igun ayé, èwo ni {target} wà tí a bá wò ó láti {origin}?"
      - "Ìhà tí {target} kángun sí láti {origin} ni mo fẹ́ mọ̀, gẹ́gẹ́ bí kọ́ńpáàsì ṣe fi hàn."
      - "A ó gbéra ní {origin} ní òwúrọ̀ ọ̀la; ìhà ayé wo ni {target} wà láti ibẹ̀?"
      - "Èmi wà ní {origin}, ẹ̀gbọ́n mi wà ní {target}. Ìhà wo lórí kọ́ńpáàsì ló wà sí mi?"
      - "Láti {origin}, ìhà wo ni {target} wà?"
      - "Apá wo ni {target} wà sí {origin} lórí kọ́ńpáàsì?"
      - "Sọ ìhà tí {target} bọ́ sí tí a bá wò ó láti {origin}."
      - "Igun ayé wo ni {target} wà sí {origin}?"
      - "Kí ni ìdarí kọ́ńpáàsì láti {origin} sí {target}?"
      - "Lórí máàpù, ìhà wo ni ìlà láti {origin} sí {target} dorí kọ?"
      - "Mo wà ní {origin} báyìí; ìhà wo ni {target} wà sí mi?"
      - "Mo fẹ́ yí áńtẹ́nà mi; láti {origin}, ìhà wo ni {target} bọ́ sí?"
      - "Mò ń ya máàpù fún ọmọ mi; apá wo ni {target} wà sí {origin}?"
      - "Ọ̀nà ti dà rú mọ́ mi lójú; ẹ sọ ìhà tí {target} wà láti {origin}."
      - "A ń kọ́ nípa kọ́ńpáàsì; ìhà wo ni {target} wà tí a bá wò láti {origin}?"
      - "Mo fẹ́ ya fọ́tò {target} láti {origin}; ìhà ayé wo ni kí n kọjú sí?"
      - "Àlejò kan bi mí; tí a bá lo kọ́ńpáàsì, ìhà wo ni {target} wà sí {origin}?"
      - "A dúró sí {origin} láti sinmi; apá wo lórí kọ́ńpáàsì ni {target} wà láti ibí?"
    test:
      - "Tí a bá wò ó láti {origin}, ìhà wo ni {target} wà?"
      - "Mo dúró sí {origin}; ìhà wo ni kí n kọjú sí láti dojú kọ {target}?"
      - "láti {origin} direction wo ni {target} wà"
      - "Ẹ sọ ìhà tí {target} bọ́ sí láti {origin} gẹ́gẹ́ bí kọ́ńpáàsì ṣe fi hàn."
      - "A fẹ́ ri òpó rédíò sí {origin}; ìhà wo ni {target} wà láti ibẹ̀?"
      - "{target} wà ní north south east àbí west {origin}"
      - "Èwo nínú àwọn igun ayé ni {target} wà sí {origin}?"
      - "tí mo bá wà ní {origin} ìhà wo ni {target} bọ́ sí ná"
      - "Mo fẹ́ ri eriali mọ́lẹ̀ ní {origin}; ìhà wo ni kí n dojú rẹ̀ kọ sí {target}?"
      - "Ẹ sọ ìhà tí kọ́ńpáàsì yóò fi hàn fún {target} bí mo bá dúró sí {origin}."
      - "tí mo bá wà ní {origin} apá ibo ni màá kọjú sí láti wo {target}"
      - "Mo ń ya máàpù fún àwọn àlejò; ìhà wo ni {target} bọ́ sí tí a bá wò ó láti {origin}?"
      - "Èwo nínú igun mẹ́rẹ̀ẹ̀rin ayé ni {target} wà sí {origin}?"
      - "{target} wà ní ìhà wo sí {origin} lórí compass"
  where:
    examples:
      - "Níbo ni {origin} wà?"
      - "Ìjọba ìbílẹ̀ wo ni {origin} wà?"
      - "Níbo ni mo ti lè rí {origin}?"
      - "Apá ibo ni {origin} wà?"
      - "Mo fẹ́ lọ sí {origin} lọ́la. Agbègbè wo ló wà?"
    development:
      - "Agbègbè wo ni {origin} wà?"
      - "{origin} wà ní àdúgbò wo"
      - "Àdúgbò wo ni a ti lè rí {origin}?"
      - "Ibo gan-an ni mo ti máa bá {origin}?"
      - "Sọ àdúgbò tí {origin} wà fún mi."
      - "ẹ jọ̀ọ́ ibo ni wọ́n kọ́ {origin} sí"
      - "Mò ń wá {origin}. Agbègbè wo ni kí n lọ?"
      - "Àdúgbò wo ni ènìyàn ti lè bá {origin}?"
      - "Ṣé o lè sọ ibi tí {origin} fìdí kalẹ̀ sí?"
      - "níbo tiẹ̀ ni {origin} wà ná"
      - "Agbègbè wo ní ìpínlẹ̀ yìí ni a ti ń rí {origin}?"
      - "Awakọ̀ kan ń béèrè {origin}. Níbo ni ó wà?"
      - "ibo ni {origin} gbé wà"
      - "Àdúgbò wo ni {origin} wà?"
      - "Agbègbè wo ni a ti lè rí {origin}?"
      - "Apá ibo nínú ìlú ni {origin} wà?"
      - "Sọ orúkọ àdúgbò tí {origin} wà fún mi."
      - "Abẹ́ agbègbè wo ni {origin} bọ́ sí?"
      - "Mo ní ìpàdé ní {origin} lọ́la. Àdúgbò wo ló wà?"
      - "Àlejò ni mí ní ìlú yìí; ẹ jọ̀wọ́, agbègbè wo ni {origin} wà?"
      - "Ǹjẹ́ o mọ apá ìlú tí {origin} fìkàlẹ̀ sí?"
      - "area wo ni {origin} wà"
      - "àdúgbò ibo ni {origin} tiẹ̀ wà"
      - "{origin} yẹn, agbègbè wo ló wà ná"
      - "jọ̀ọ́ ibo ni {origin} wà nínú ìlú"
      - "Àlejò ni mí ní ìlú yìí. Agbègbè wo ni mo ti lè rí {origin}?"
      - "Ẹ jọ̀wọ́, ẹ sọ orúkọ àdúgbò tí {origin} wà fún mi."
      - "Èrò kan ní kí n gbé òun lọ sí {origin}. Àdúgbò wo nìyẹn?"
      - "Ǹjẹ́ ẹ mọ ẹkùn ìlú tí {origin} fìdí kalẹ̀ sí?"
      - "Ẹ rán mi létí agbègbè tí {origin} wà."
      - "ibo ni {origin} wà nílùú yìí ná"
      - "{origin} yẹn, àdúgbò wo ni"
      - "jọ̀ọ́ apá ibo ni {origin} wà gan"
      - "Wọ́n pè mí sí ìgbéyàwó ní {origin}; àdúgbò wo ló bọ́ sí?"
      - "Apá ibo nínú ìlú ni {origin} fìdí kalẹ̀ sí?"
      - "Ẹ jọ̀wọ́, ẹ dárúkọ agbègbè tí wọ́n kọ́ {origin} sí."
      - "Bí mo bá ń wá {origin}, àdúgbò wo ni kí n wá a lọ?"
      - "Awakọ̀ ń bi mí ní àdúgbò tí {origin} wà; kí ni kí n sọ fún un?"
      - "Abẹ́ agbègbè wo ni wọ́n ka {origin} sí?"
      - "Mo ní ìfọ̀rọ̀wánilẹ́nuwò iṣẹ́ ní {origin} lọ́la. Sàkáání ibo ló wà nínú ìlú?"
      - "Àdúgbò tí {origin} jókòó sí, kí ni wọ́n ń pè é?"
      - "Mo fẹ́ fi ẹrù ránṣẹ́ sí {origin}; orúkọ agbègbè wo ni kí n kọ sí i?"
      - "Sọ apá ìlú tí èèyàn ti lè rí {origin} fún mi."
      - "Àjèjì ni mí nílùú yìí; àdúgbò ibo ni {origin} tilẹ̀ wà?"
      - "Ẹni tí ó bá wà ní {origin}, agbègbè wo la lè sọ pé ó wà?"
      - "Ǹjẹ́ ẹ lè rán mi létí àdúgbò tí {origin} wà? Ó pẹ́ tí mo ti dé ibẹ̀."
      - "Agbègbè wo gan-an ló ni {origin}?"
      - "Ọmọ mi ní òun wà ní {origin}; apá ibo ni ìyẹn jẹ́ nínú ìlú?"
      - "Orúkọ àdúgbò tí {origin} tẹ̀dó sí ni mo ń béèrè."
      - "Ní ti {origin}, inú agbègbè wo ni a ti ń rí i?"
      - "Kí n tó wọkọ̀ nínú òjò yìí, ẹ sọ ẹkùn ìlú tí {origin} wà fún mi."
      - "Ibo ni {origin} wà nílùú yìí?"
      - "Ẹ jọ̀ọ́, kí ni wọ́n ń pe agbègbè tí {origin} wà?"
      - "Ṣé ẹ lè sọ ẹkùn ìlú tí {origin} fìdí kalẹ̀ sí?"
      - "Wọ́n pè mí sí àríyá ní {origin}; àdúgbò wo ló wà?"
      - "Awakọ̀ ò mọ ibẹ̀; agbègbè wo ni {origin} wà gan-an?"
      - "Mo ṣẹ̀ṣẹ̀ dé ìlú yìí; apá ibo ni {origin} wà nínú ìlú?"
      - "Mo ní ìfọ̀rọ̀wánilẹ́nuwò lọ́la; ẹ dákun, àdúgbò wo ni màá ti rí {origin}?"
      - "Mo fẹ́ fi ẹrù ránṣẹ́; dárúkọ agbègbè tí {origin} wà."
      - "Ọ̀rẹ́ mi ń ṣiṣẹ́ ní {origin}; àdúgbò ibo nìyẹn?"
      - "Mo ti gbàgbé o; rán mi létí àdúgbò tí {origin} wà."
      - "Mo gbọ́ orúkọ {origin} lórí rédíò; inú agbègbè wo ló wà?"
    test:
      - "jọ̀ọ́ area wo ni {origin} wà"
      - "Ẹ sọ agbègbè tí {origin} wà fún mi."
      - "Awakọ̀ mi kò mọ {origin}; agbègbè wo ni a ti lè rí i?"
      - "{origin} yẹn àdúgbò wo ló wà ná"
      - "Abẹ́ ẹkùn wo ni {origin} bọ́ sí?"
      - "Kí ni orúkọ àdúgbò tí {origin} fìdí kalẹ̀ sí?"
      - "ibo ni {origin} tiẹ̀ wà nílùú yìí"
      - "Wọ́n pè mí sí àríyá ní {origin}; agbègbè wo ló wà?"
      - "area wo ni {origin} wà ná"
      - "Ẹ jọ̀ọ́, ẹ sọ apá ibi tí {origin} wà nínú ìlú fún mi."
      - "Ẹkùn wo nínú ìlú ni a ti lè rí {origin}?"
      - "ibo ni {origin} wà gan nílùú yìí"
      - "Awakọ̀ mi kò mọ {origin}; orúkọ àdúgbò wo ni kí n sọ fún un?"
      - "jọ̀ọ́ {origin} yẹn, àdúgbò ibo ló wà"
  what:
    examples:
      - "Irú ibi wo ni {origin}?"
      - "Kí ni {origin}?"
      - "Ṣàpèjúwe {origin}."
      - "Mo gbọ́ orúkọ {origin} lánàá. Irú kí ni?"
    development:
      - "Irúfẹ́ ibi wo ni {origin} jẹ́?"
      - "{origin} yẹn, kí ló jẹ́"
      - "Ìsọ̀rí wo ni {origin} wà?"
      - "Ẹ̀ka wo ni a lè fi {origin} sí?"
      - "Mo rí orúkọ {origin} lára pátákó. Irú ibi wo ni?"
      - "irú kí ni {origin} gan"
      - "Oríṣi ibi wo ni wọ́n ka {origin} sí?"
      - "Ìsọ̀rí ibi wo ni {origin} jẹ́?"
      - "Mi ò gbọ́ nípa {origin} rí. Irú nǹkan wo ni?"
      - "kí tiẹ̀ ni {origin}"
      - "Irú ilé wo ni {origin} jẹ́?"
      - "Wọ́n dárúkọ {origin} ní ìpàdé. Irú ibi wo ni?"
      - "kí ló ń jẹ́ {origin}"
      - "Kí ni {origin} jẹ́ gan-an?"
      - "Ẹ̀ka irú ibi wo ni a lè ka {origin} sí?"
      - "Sọ irú ibi tí {origin} jẹ́ fún mi."
      - "Ìsọ̀rí wo ni {origin} bọ́ sí?"
      - "Mo máa ń gbọ́ orúkọ {origin} lórí rédíò. Irú ibo ni?"
      - "Ọ̀rẹ́ mi dárúkọ {origin} lánàá; irúfẹ́ ibi wo nìyẹn?"
      - "Ẹ jọ̀wọ́, oríṣi ibi wo ni wọ́n ń pè ní {origin}?"
      - "kí ni {origin} tiẹ̀ jẹ́"
      - "irú place wo ni {origin}"
      - "{origin} yìí, irú ibo ni ná"
      - "category wo ni {origin} wà"
      - "Ẹ̀ka wo ni a lè ka {origin} sí nínú oríṣi àwọn ibi?"
      - "Ẹ jọ̀wọ́, ẹ ṣàlàyé irú ibi tí {origin} jẹ́."
      - "Ọmọ-ọmọ mi dárúkọ {origin} lánàá. Kí ni ibẹ̀ jẹ́ gan-an?"
      - "Oríṣi ibi wo ni wọ́n ń pè ní {origin}?"
      - "Kí ni {origin} jẹ́ ní pàtó?"
      - "Mo fẹ́ mọ ìsọ̀rí ibi tí {origin} jẹ́."
      - "kí ni {origin} yìí gan ná"
      - "irú ibo ni {origin}"
      - "{origin} jẹ́ type ibi wo"
      - "mi ò mọ {origin} o, irú ibi wo ni"
      - "Mo máa ń gbọ́ orúkọ {origin} lẹ́nu àwọn èèyàn; irú ibi wo tilẹ̀ ni?"
      - "Ẹ jọ̀wọ́, ẹ ṣàlàyé irúfẹ́ ibi tí {origin} jẹ́ fún mi."
      - "Ọ̀gá rán mi lọ sí {origin}, n kò sì mọ̀ ọ́n; ibi irú kí ni?"
      - "Tí a bá ń pín àwọn ibi sí ìsọ̀rí, ìsọ̀rí wo ni {origin} yóò bọ́ sí?"
      - "Ibi tí wọ́n ń pè ní {origin} yẹn, kí ló jẹ́ gan-an?"
      - "Mo rí {origin} lórí ìwé owó ọkọ mi; irúfẹ́ ibi wo nìyẹn?"
      - "Fi ọ̀rọ̀ kan sọ oríṣi ibi tí {origin} jẹ́."
      - "Ṣé ilé ìwé ni {origin} ni, àbí ọjà, àbí irú ibi wo ni?"
      - "Ọ̀rẹ́ mi ní ká pàdé ní {origin}; oríṣi ibi wo ló ń pè mí sí?"
      - "Gẹ́gẹ́ bí irú ibi wo ni wọ́n ṣe kọ {origin} sílẹ̀?"
      - "Bí mo bá dé {origin}, irúfẹ́ ibi wo ni màá bá?"
      - "Mo ń to àkọsílẹ̀ fún iṣẹ́ ilé ìwé; abẹ́ oríṣi ibi wo ni kí n kọ {origin} sí?"
      - "Orúkọ {origin} nìkan ni mo mọ̀; ẹ là mí lóye irú ibi tí ó jẹ́."
      - "Ọ̀wọ́ àwọn ibi wo ni {origin} jẹ́ ọ̀kan lára wọn?"
      - "Ọkọ̀ wa gba iwájú {origin} kọjá láàárọ̀ yìí. Ibi irú èwo ni?"
      - "Irú ibi tí {origin} í ṣe ni mo fẹ́ kí ẹ sọ fún mi."
      - "Oníbàárà kan ní òun ń ṣiṣẹ́ ní {origin}; oríṣi ibi wo ni ibẹ̀?"
      - "Ẹ̀ka irú ibi wo ni {origin} wà?"
      - "Sọ irúfẹ́ ibi tí {origin} jẹ́ fún mi."
      - "Ìsọ̀rí wo ni a lè fi {origin} sí?"
      - "Ẹ jọ̀ọ́, ibi kí ni {origin} jẹ́?"
      - "Ṣé o lè ṣàlàyé irú ibi tí {origin} í ṣe?"
      - "Ọ̀rẹ́ mi ní ká pàdé ní {origin}; irúfẹ́ ibi wo nìyẹn?"
      - "Mi ò dé ibẹ̀ rí; oríṣi ibi wo ni {origin} jẹ́?"
      - "Àwọn èèyàn ń dárúkọ {origin} ṣáá; kí ni ibẹ̀ jẹ́?"
      - "Mò ń to àkójọ àwọn ibi; ìsọ̀rí wo ni {origin} bọ́ sí?"
      - "Ọmọ mi ní òun ń lọ sí {origin}; ẹ sọ irú ibi tó jẹ́."
      - "Orúkọ yìí ṣàjèjì sí mi; irú ibi wo ló ń jẹ́ {origin}?"
      - "Kí n tó jáde nílé, jẹ́ kí n mọ irú ibi tí {origin} jẹ́."
    test:
      - "Irú ibi wo ni {origin} jẹ́?"
      - "Ọ̀rẹ́ mi máa ń dárúkọ {origin} ṣáá; irú ibo ni?"
      - "kí ni {origin} tiẹ̀ jẹ́ ná"
      - "Ẹ sọ oríṣi ibi tí {origin} jẹ́ fún mi."
      - "Mo rí orúkọ {origin} lára pátákó kan; irúfẹ́ ibi wo ni?"
      - "{origin} yẹn irú place wo ni"
      - "Ìsọ̀rí ibi wo ni a lè ka {origin} sí?"
      - "Kí ni ibi tí wọ́n ń pè ní {origin} jẹ́ gan-an?"
      - "jọ̀ọ́ irú ibo ni {origin}"
      - "Ẹ̀gbọ́n mi máa ń dárúkọ {origin} ṣáá; irú ibo ni?"
      - "kí ni {origin} jẹ́ gan ná"
      - "Ẹ ṣàlàyé irúfẹ́ ibi tí wọ́n ń pè ní {origin} fún mi."
      - "Mo rí orúkọ {origin} lára pátákó kan; oríṣi ibi wo ni?"
      - "Ǹjẹ́ ẹ mọ irú ibi tí {origin} í ṣe?"
      - "{origin} yìí, type ibi wo ni"
  near:
    examples:
      - "Kí ni ó wà nítòsí {origin}?"
      - "Ibi wo ni ó súnmọ́ {origin} jùlọ?"
    development:
      - "Kí ló wà lẹ́gbẹ̀ẹ́ {origin}?"
      - "ibo ló súnmọ́ {origin} jù"
      - "Dárúkọ ibi tí ó wà ní ìtòsí {origin} jùlọ."
      - "Ibi wo ni ọ̀nà rẹ̀ kúrú jù láti {origin}?"
      - "Yàtọ̀ sí {origin} fúnra rẹ̀, ibo ni ó súnmọ́ ibẹ̀ jù?"
      - "kí ló wà lẹ́bàá {origin} gan"
      - "Sọ ohun tí ó múlé ti {origin} jùlọ fún mi."
      - "Ibi mìíràn wo ni ó súnmọ́ {origin} jùlọ?"
      - "Ibo ni màá kọ́kọ́ dé tí mo bá kúrò ní {origin}?"
      - "kí ló tún wà nítòsí {origin}"
      - "Ibi wo ni ó fẹ̀gbẹ́ kan {origin} jùlọ?"
      - "Mo ní àyè díẹ̀ ní {origin}. Ibo ni ó súnmọ́ jù?"
      - "kí ló wà ní tòsí {origin} báyìí"
      - "Ibo ló sún mọ́ {origin} jù?"
      - "Ibòmíràn wo ló wà nítòsí {origin} jùlọ, irú èyí tó wù kó jẹ́?"
      - "Dárúkọ ibì kan ṣoṣo tí ó sún mọ́ {origin} jù lọ."
      - "Yàtọ̀ sí {origin} fúnra rẹ̀, ibi wo ló sún mọ́ ọn jù?"
      - "Nínú gbogbo ibi tó yí {origin} ká, èwo ló súnmọ́ ọn jùlọ?"
      - "Mo fẹ́ júwe ọ̀nà fún ọlọ́kadà. Kí ló wà ní tòsí {origin} jù?"
      - "Mo tètè dé {origin} jù; ibi mìíràn wo ló sún mọ́ ibẹ̀ jù?"
      - "Kí ló wà lẹ́gbẹ̀ẹ́ {origin} gan-an?"
      - "kí ló sún mọ́ {origin} jù"
      - "place wo ló close sí {origin} jù"
      - "ibi tó súnmọ́ {origin} jù dà, irú èyíkéyìí"
      - "jọ̀ọ́ ibo ló kángun sí {origin} jù"
      - "Ibòmíràn wo ló sún mọ́ {origin} jù lọ?"
      - "Awakọ̀ mi kò mọ {origin}. Ibi wo ló sún mọ́ ọn jù tí mo lè fi júwe?"
      - "Ẹ dárúkọ ibi kan tó wà nítòsí {origin} jù, irú èyí tó wù kó jẹ́."
      - "Yàtọ̀ sí {origin} fúnra rẹ̀, ibo ló sún mọ́ ibẹ̀ jù?"
      - "Nínú gbogbo ibi tó yí {origin} ká, èwo ló sún mọ́ ọn jù?"
      - "Mo ń dúró de èèyàn ní {origin}. Ibo ló wà nítòsí ibí jù?"
      - "Kí ló wà lẹ́gbẹ̀ẹ́ {origin} tó sún mọ́ ọn jù lọ?"
      - "Ẹ sọ ibi tí ó múlé gbe {origin} jù lọ fún mi."
      - "ibo ló close sí {origin} jù"
      - "ibi tó wà nítòsí {origin} jù ńkọ́"
      - "jọ̀ọ́ ibòmíì wo ló sún mọ́ {origin} jù, ibikíbi ni"
      - "Ibi yòówù kó jẹ́, èwo ló fà mọ́ {origin} jù lọ?"
      - "Mo fẹ́ júwe ọ̀nà fún àlejò; ibi mìíràn wo ló wà lẹ́gbẹ̀ẹ́ {origin} jù?"
      - "Yàtọ̀ sí {origin} fúnra rẹ̀, ibo ló tún sún mọ́ ibẹ̀ jù?"
      - "Dárúkọ ibi kan ṣoṣo tí ó múlé ti {origin} jù lọ."
      - "Òjò ká mi mọ́ {origin}; ibo ló wà nítòsí jù, irú èyíkéyìí tí ì báà jẹ́?"
      - "Tí a bá to gbogbo ibi bí wọ́n ṣe sún mọ́ {origin} tó, èwo ni yóò ṣáájú?"
      - "Ẹ jọ̀wọ́, ibo ni aládùúgbò {origin} tí ó sún mọ́ ọn pẹ́kípẹ́kí jù?"
      - "Awakọ̀ kò mọ {origin}; ibi wo ló wà lẹ́bàá rẹ̀ jù tí mo lè dárúkọ fún un?"
      - "Ibi wo ni àlàfo àárín òun àti {origin} kéré jù lọ?"
      - "Mo ti parí iṣẹ́ mi ní {origin}; ibo ló kàn tí ó sún mọ́ ibí jù?"
      - "Láìka irú ibi tí ó jẹ́ sí, kí ló wà ní ìtòsí {origin} jù?"
      - "Ẹ̀gbọ́n mi ní òun wà níbi tí ó sún mọ́ {origin} jù; ibo nìyẹn?"
      - "Kí ni orúkọ ibi tí ó fẹ̀gbẹ́ kan {origin} ju gbogbo àwọn yòókù lọ?"
      - "Bí wọ́n bá ti ti {origin} pa, ibi mìíràn wo ló wà ní àrọ́wọ́tó jù láti ibẹ̀?"
      - "Bá mi wá ibi tí kò sí òmíràn tí ó sún mọ́ {origin} jù ú lọ."
      - "Mo fẹ́ já ẹrù sí ibikíbi tí ó bá wà lẹ́bàá {origin} jù; ibo ni?"
      - "Nínú gbogbo ohun tí ó yí {origin} ká, ibo ló wà nítòsí rẹ̀ jù?"
      - "Ọmọ mi ń ṣe ìdánwò ní {origin}; ẹ sọ ibi tí ó sún mọ́ ibẹ̀ jù kí n dúró síbẹ̀."
      - "Ibi wo ló sún mọ́ {origin} jù lọ?"
      - "Kí ló wà nítòsí {origin} jù?"
      - "Dárúkọ ibi mìíràn tí ó sún mọ́ {origin} jù, irú yòówù kó jẹ́."
      - "Ibi wo ló fẹ̀gbẹ́ kan {origin} pẹ́kípẹ́kí jù?"
      - "Ẹ sọ ibi tí ìjìnnà rẹ̀ sí {origin} kéré jù lọ."
      - "Kí ni orúkọ ibi tó múlé ti {origin} jù lọ?"
      - "Mo fẹ́ júwe ọ̀nà fún àlejò; ibi wo ló sún mọ́ {origin} jù?"
      - "Mo tètè dé {origin}; ibi mìíràn wo ló wà nítòsí ibí jù?"
      - "Awakọ̀ ń béèrè àmì ìdámọ̀; kí ló sún mọ́ {origin} jù lọ?"
      - "Wọ́n ti ti {origin} pa; ibòmíràn wo ló sún mọ́ ọn jù, irú èyíkéyìí?"
      - "Mò ń dúró de ọ̀rẹ́ mi; sọ ibi yòówù tó wà nítòsí {origin} jù."
      - "Mo fẹ́ na ẹsẹ̀ díẹ̀; ibo ló sún mọ́ {origin} ju gbogbo ibi yòókù lọ?"
      - "Mò ń kọ àdírẹ́sì sílẹ̀; ẹ bá mi wá ibi tó sún mọ́ ẹ̀gbẹ́ {origin} jù."
      - "Ìgbà àkọ́kọ́ mi nìyí ní {origin}; ibi wo ni aládùúgbò rẹ̀ tó sún mọ́ ọn jù?"
    test:
      - "Mo fẹ́ júwe ọ̀nà fún ọlọ́kadà; ibi wo ló wà nítòsí {origin} jù?"
      - "ibo ló súnmọ́ {origin} jù ná"
      - "Ẹ dárúkọ ibi tó sún mọ́ {origin} jù, irú ibi yòówù kó jẹ́."
      - "Màá tètè dé {origin} lónìí; ibi mìíràn wo ló sún mọ́ ibẹ̀ jù?"
      - "Kí ló wà lẹ́gbẹ̀ẹ́ {origin} tó sún mọ́ ọn ju ibikíbi lọ?"
      - "jọ̀ọ́ kí ló wà nítòsí {origin} jù"
      - "Ibi mìíràn wo ló sún mọ́ {origin} jù lọ?"
      - "kí ló close sí {origin} jù"
      - "Ẹ dárúkọ ibi tó sún mọ́ {origin} jù, irú yòówù kó jẹ́."
      - "Yàtọ̀ sí {origin} fúnra rẹ̀, ibo ni ó wà lẹ́gbẹ̀ẹ́ rẹ̀ jùlọ?"
      - "ibo ló sún mọ́ {origin} jù, ibikíbi ni o"
      - "Màá tètè dé {origin} lọ́la; ibòmíì wo ló súnmọ́ ibẹ̀ jù?"
  other:
    examples:
      - "Aago mélòó ni {origin} máa ń ṣílẹ̀kùn?"
      - "Ènìyàn mélòó ni ó ń gbé ní {origin}?"
      - "Ta ni ó ni {origin}?"
      - "Èló ni owó ọkọ̀ láti {origin} sí {target}?"
      - "Wákàtí mélòó ni láti {origin} sí {target}?"
      - "Kí ni nọ́ńbà fóònù {origin}?"
    development:
      - "Ọdún wo ni wọ́n kọ́ {origin}?"
      - "òṣìṣẹ́ mélòó ló ń ṣiṣẹ́ ní {origin}"
      - "Báwo ni ojú ọjọ́ ṣe rí ní {origin} lónìí?"
      - "Ọdún wo ni {origin} gba orúkọ rẹ̀?"
      - "Àlejò mélòó ni ó ń wá sí {origin} lọ́sọ̀ọ̀sẹ̀?"
      - "ta ni olórí {origin}"
      - "Ṣé {origin} ní íńtánẹ́ẹ̀tì ọ̀fẹ́?"
      - "Èló ni wọ́n ń gbà láti wọ {origin}?"
      - "Ta ni ó ya àwòrán {origin}?"
      - "ṣé {origin} máa ń ṣí lọ́jọ́ àìkú"
      - "Ọmọ ọdún mélòó ni {origin}?"
      - "Ṣé ibi ìgbọ́kọ̀sí wà ní {origin}?"
      - "èló ni owó ilé ní {origin}"
      - "Aago mélòó ni {origin} máa ń ṣí ní ọjọ́ Àbámẹ́ta?"
      - "Èló ni owó ìwọlé sí {origin}?"
      - "Ta ni ó dá {origin} sílẹ̀?"
      - "Sọ ìtàn bí {origin} ṣe gba orúkọ rẹ̀ fún mi."
      - "Mo fẹ́ kó àwọn ọmọ mi jáde. Ṣé wọ́n máa gbádùn {origin}?"
      - "Mo gbàgbé àpò mi sí {origin} lánàá; kí ni nọ́ńbà fóònù wọn?"
      - "Èèyàn mélòó ló ń ṣiṣẹ́ ní {origin}?"
      - "ṣé {origin} ti close lónìí"
      - "ta ni ọ̀gá {origin} báyìí"
      - "ṣé èrò máa ń pọ̀ ní {origin} lálẹ́"
      - "kí lèrò ẹ nípa {origin}"
      - "Aago mélòó ni wọ́n máa ń ṣí {origin} láàárọ̀?"
      - "Mo fẹ́ kó àwọn ọmọ jáde. Èló ni owó ìwọlé sí {origin}?"
      - "Ẹ sọ ìtàn bí {origin} ṣe gba orúkọ rẹ̀ fún mi."
      - "Alẹ́ ni mo máa ń ṣíwọ́ iṣẹ́. Ṣé ààbò wà ní {origin} lóru?"
      - "Kí ni èrò àwọn èèyàn nípa {origin}?"
      - "Ọdún wo ni wọ́n tún {origin} ṣe kẹ́yìn?"
      - "ṣé go-slow wà ní {origin} báyìí"
      - "jọ̀ọ́ fún mi ní nọ́ńbà fóònù {origin}"
      - "ṣé iná wà ní {origin} lónìí"
      - "èló ni wọ́n ń gbà fún parking ní {origin}"
      - "Mo fẹ́ tètè jí lọ sí {origin} lọ́la; agogo mélòó ni wọ́n máa ń ṣílẹ̀kùn?"
      - "Èló ni èèyàn máa san kí wọ́n tó jẹ́ kó wọ {origin}?"
      - "Ta ni ẹni tí ó ń darí {origin} lọ́wọ́lọ́wọ́ báyìí?"
      - "Ọmọ mi ń kọ àròkọ; ọdún wo ni wọ́n fi ìpìlẹ̀ {origin} lélẹ̀?"
      - "Lójú tiyín, ṣé {origin} dára tó láti mú àlejò lọ?"
      - "Òjò rọ̀ ní gbogbo òru; ṣé omi ti ya wọ {origin} báyìí?"
      - "Ẹ dákun, ẹ fún mi ní nọ́ńbà fóònù tí mo lè fi pe {origin}."
      - "Èèyàn mélòó ló ń gba owó oṣù ní {origin}?"
      - "Àbúrò mi ń wá iṣẹ́; ǹjẹ́ wọ́n ń gba òṣìṣẹ́ tuntun ní {origin}?"
      - "Bí mo bá gbé ọkọ̀ lọ sí {origin} nísinsìnyí, ṣé màá rí àyè gbé e sí?"
      - "Kí ni àwọn tí ó ti dé {origin} rí ń sọ nípa ìwà àwọn òṣìṣẹ́ ibẹ̀?"
      - "Mo fẹ́ gba ṣọ́ọ̀bù lẹ́bàá {origin}; èló ni owó rẹ̀ lọ́dún?"
      - "Ọjọ́ wo nínú ọ̀sẹ̀ ni èrò máa ń wọ́ jù ní {origin}?"
      - "N kò mú owó dání; ṣé wọ́n ń gba káàdì ní {origin}?"
      - "Ta ló gbé owó kalẹ̀ tí wọ́n fi kọ́ {origin}?"
      - "Ìyá mi fẹ́ lọ sí {origin} lálẹ́ yìí; ṣé ààbò ibẹ̀ péye?"
      - "Ayẹyẹ wo ni yóò wáyé ní {origin} ní òpin ọ̀sẹ̀ yìí?"
      - "Aago mélòó ni wọ́n máa ń ṣí {origin}?"
      - "Ẹ fún mi ní nọ́ńbà fóònù {origin}."
      - "Sọ ìtàn bí {origin} ṣe gba orúkọ rẹ̀."
      - "Mo máa ráyè lópin ọ̀sẹ̀; ṣé {origin} máa ń ṣí lọ́jọ́ Àìkú?"
      - "Mi ò ní owó lọ́wọ́; ṣé wọ́n ń gba káàdì ní {origin}?"
      - "Mo fẹ́ kọ lẹ́tà; ta ni ọ̀gá àgbà {origin}?"
      - "Mi ò fẹ́ràn ariwo; ṣé èrò máa ń pọ̀ ní {origin} lọ́sàn-án?"
      - "Mo fẹ́ kó àwọn ọmọ lọ; ṣé {origin} mọ́ tónítóní?"
      - "Àbúrò mi ń wá iṣẹ́; ṣé wọ́n ń gba èèyàn síṣẹ́ ní {origin}?"
      - "Màá gbé ọkọ̀ wá; èló ni wọ́n ń gbà fún ìgbọ́kọ̀sí ní {origin}?"
      - "Fóònù mi ti fẹ́ kú; ṣé iná wà ní {origin} báyìí?"
    test:
      - "Aago mélòó ni wọ́n máa ń ti {origin} lọ́jọ́ Àbámẹ́ta?"
      - "Mo fẹ́ kó àwọn ọmọ lọ sí {origin}; èló ni owó ìwọlé?"
      - "ta ni ọ̀gá {origin} ná"
      - "Ẹ̀gbọ́n mi ní kí n lọ sí {origin}; ṣé àwọn èèyàn máa ń yìn ín?"
      - "jọ̀ọ́ ṣé o ní phone number {origin}"
      - "Ọdún wo ni wọ́n dá {origin} sílẹ̀?"
      - "ṣé èrò pọ̀ ní {origin} báyìí"
      - "Aago mélòó ni wọ́n máa ń ti {origin} lọ́jọ́ Àìkú?"
      - "Owó kò pọ̀ lọ́wọ́ mi; èló ni màá ná ní {origin}?"
      - "ṣé {origin} dáa ṣá"
      - "Mo fẹ́ kó àwọn ọmọ mi dání; ṣé ààbò wà dáadáa ní {origin}?"
      - "ṣé o ní phone number {origin}"
  distance_to_kind:
    examples:
      - "Báwo ni {kind} tí ó súnmọ́ {origin} jùlọ ṣe jìnnà tó?"
  farthest:
    examples:
      - "{kind} wo ni ó jìnnà sí {origin} jùlọ?"
  inside:
    examples:
      - "Ṣé {origin} wà ní {area}?"
  list:
    examples:
      - "Dárúkọ àwọn {kinds} tí ó wà ní {area}."
  most:
    examples:
      - "Ìjọba ìbílẹ̀ wo ni {kinds} pọ̀ sí jù?"
