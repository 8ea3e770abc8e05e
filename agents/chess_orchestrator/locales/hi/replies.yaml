# Model-made translation.
help: कोई चाल बोलिए, जैसे घोड़ा f3 पर। आप पूछ सकते हैं कि किसकी बारी है, किसी घर पर क्या है या कौन जीत
  रहा है। या कहिए संकेत दो, चाल वापस लो, ड्रॉ, या नया खेल।
greeting: नमस्ते। कोई चाल बोलिए, जैसे घोड़ा f3 पर।
good_game: धन्यवाद।
remark: आराम से सोचिए, और चाहें तो संकेत माँगिए।
more_time: मैं किसी एक घड़ी में समय नहीं जोड़ सकता। घड़ी रोको कहिए, या दोनों फिर से लगाइए, जैसे दस मिनट की घड़ी लगाओ।
hurry: 'निचले स्तर पर मैं जल्दी चलता हूँ। तेज़ आवाज़ के लिए कहिए, तेज़ बोलो।'
not_done: कुछ नहीं हिला। चाल चलने के लिए सिर्फ़ चाल बोलिए, जैसे घोड़ा f3 पर।
nothing_more: और कुछ नहीं हिला। चाल चलने के लिए सिर्फ़ चाल बोलिए, जैसे घोड़ा f3 पर।
all_right: ठीक है, कुछ नहीं बदला।
computer_moves: ठीक है।
dropped: ठीक है, कुछ नहीं बदला।
will_not: ठीक है, कुछ नहीं बदला।
not_caught: मुझे चाल समझ नहीं आई। मोहरा और घर बताइए, जैसे घोड़ा f3 पर।
listen:
  moves: 'A1 से H8 तक शतरंज की चालें: प्यादा, घोड़ा, ऊँट, हाथी, वज़ीर, राजा, कैसलिंग।'
  yes_or_no: पक्का? हाँ या नहीं?
  named_moves: 'शतरंज की चालें: अन्ना, बेला, सीज़र, डेविड, ईवा, फ़ेलिक्स, गुस्ताव, हेक्टर, प्यादा, घोड़ा, ऊँट, हाथी, वज़ीर, राजा।'
sentence: '{words}।'
side:
  white: सफ़ेद
  black: काला
piece:
  pawn:
    one: प्यादा
    other: प्यादे
  knight:
    one: घोड़ा
    other: घोड़े
  bishop:
    one: ऊँट
    other: ऊँट
  rook:
    one: हाथी
    other: हाथी
  queen:
    one: वज़ीर
    other: वज़ीर
  king:
    one: राजा
    other: राजा
  any:
    one: मोहरा
    other: मोहरे
piece_on: '{square} का {piece}'
level:
  beginner: शुरुआती
  easy: आसान
  medium: मध्यम
  hard: कठिन
  expert: विशेषज्ञ
level_set: स्तर अब {level} है।
flipped: बोर्ड पलट दिया।
wing:
  king: छोटी
  queen: लंबी
move:
  goes: '{piece} {square} पर'
  takes: '{piece} मारे {victim} {square} पर'
  from: '{square} से'
  castles: '{wing} कैसलिंग'
  promotes: '{piece} बना'
  en_passant: आं पासां
  check: शह
  checkmate: शह और मात
plays:
  move: '{side} की चाल: {move}।'
  castling: '{side} की कैसलिंग: {wing}।'
played:
  move: '{side} की चाल थी: {move}।'
  castling: '{side} की कैसलिंग थी: {wing}।'
to_move: अब {side} चलेगा।
to_move_in_check: अब {side} चलेगा, और उसे शह है।
your_turn: आपकी बारी है।
still_my_turn: अभी मेरी बारी है, मेरी चाल के बाद अपनी चाल फिर बोलिए।
first_my_move: पहले मेरी चाल।
opening:
  white: नया खेल। आप सफ़ेद हैं, स्तर {level}। आपकी चाल।
  black: नया खेल। आप काले हैं, स्तर {level}।
  friends: दो खिलाड़ियों का नया खेल। सफ़ेद चलेगा।
can_restore: पिछला खेल वापस पाने के लिए अनडू कहिए।
restored: पिछला खेल वापस आ गया।
under_way: हमारा खेल चल रहा है। {recap} फिर से शुरू करने के लिए नया खेल कहिए।
taken_back: वापस ले लिया।
undone: 'वापस लिया: {moves}।'
no_move_to_undo: वापस लेने को कोई चाल नहीं है।
move_stands: पिछली चाल कायम है। वापस लेने के लिए अनडू कहिए।
draw_declined: ड्रॉ नामंज़ूर हुआ।
i_decline: मुझे ड्रॉ मंज़ूर नहीं, मैं आगे खेलूँगा। आपकी बारी है।
i_accept: मंज़ूर है। {ending}
suggestion: 'मेरा सुझाव: {move}।'
game_over: खेल खत्म हो चुका है। {ending} फिर खेलने के लिए नया खेल कहिए।
ending:
  checkmate: शह और मात से {winner} जीता।
  resignation: '{loser} हार मानता है। {winner} जीता।'
  stalemate: गतिरोध। खेल ड्रॉ है।
  insufficient_material: 'खेल ड्रॉ है: मात के लिए मोहरे काफ़ी नहीं हैं।'
  repetition: तीन बार वही स्थिति आने से खेल ड्रॉ है।
  fifty_moves: पचास चालों के नियम से खेल ड्रॉ है।
  agreement: सहमति से खेल ड्रॉ है।
  move_limit: 'खेल ड्रॉ है: {most} चालों की सीमा पूरी हुई।'
  recorded: यह खेल {winner} जीता था।
  drawn: यह खेल ड्रॉ रहा था।
  time: '{loser} का समय ख़त्म हो गया। {winner} जीता।'
  time_drawn: समय ख़त्म हो गया, पर दूसरा पक्ष मात नहीं दे सकता। खेल ड्रॉ है।
ask:
  level: "कौन सा स्तर: {levels:or}?"
  move: आपकी चाल क्या है?
  meant: 'क्या आपका मतलब था: {move}?'
  promotion: 'क्या बनाएँ: वज़ीर, हाथी, ऊँट या घोड़ा?'
  wing: 'कौन सी कैसलिंग: छोटी या लंबी?'
  origin: 'कौन सा {piece}: {origins:or}?'
  among: 'कौन सी चाल: {moves:or}?'
  piece: किस मोहरे से?
  square: किस घर पर?
  which_square: कौन सा घर?
  correction: '{played} वापस लेकर {meant} चलूँ?'
  new_game: यह खेल छोड़कर नया शुरू करूँ?
  resign: क्या {side} हार मानना चाहता है?
  draw: '{side} ड्रॉ चाहता है। {other}, क्या आपको मंज़ूर है?'
  computer: क्या अगली चाल कंप्यूटर चले?
  which_file: कौन सी फ़ाइल?
  clock: हर खिलाड़ी को कितने मिनट? बढ़ोतरी भी कह सकते हैं, जैसे दस प्लस पाँच।
legal: 'हाँ, यह चाल वैध है: {moves:or}। कुछ हिला नहीं है।'
illegal: नहीं। {why}
square:
  white: '{square} पर सफ़ेद {piece} है।'
  black: '{square} पर काला {piece} है।'
  empty: घर {square} खाली है।
  all_empty: वह पंक्ति खाली है।
  empty_file: वह फ़ाइल खाली है।
placed: '{pieces} {squares} पर'
has:
  one: '{side}: {pieces}।'
  other: '{side}: {pieces}।'
has_none: '{side}: {pieces} नहीं बचे।'
no_moves: अभी कोई चाल नहीं चली गई।
lost: '{side} का नुकसान: {pieces}।'
counted:
  one: एक {pieces}
  other: '{count} {pieces}'
nothing: कुछ नहीं
can_go: '{piece} {squares:or} पर जा सकता है'
cannot_go: उस मोहरे की कोई वैध चाल नहीं है।
no_takings: अभी कुछ नहीं मारा जा सकता।
no_check: नहीं, किसी को शह नहीं है।
in_check: '{side} शह में है; शह दे रहा है {pieces}।'
two_players: यह दो खिलाड़ियों का खेल है।
setup: 'आपका रंग {side} है, स्तर {level}। स्तर ये हैं: {levels}।'
verdict:
  mate: '{side} पक्की मात दे सकता है।'
  winning: '{side} जीत रहा है।'
  clear: '{side} साफ़ तौर पर बेहतर है।'
  slight: '{side} थोड़ा बेहतर है।'
  equal: स्थिति लगभग बराबर है।
material_level: मोहरे बराबर हैं।
material_lead:
  one: '{side} मोहरों में {count} अंक आगे है।'
  other: '{side} मोहरों में {count} अंक आगे है।'
engine:
  busy: शतरंज इंजन दूसरे खेलों में व्यस्त है।
  silent: शतरंज इंजन जवाब नहीं दे रहा।
  move_again: '{cause} खेल सुरक्षित है। फिर कोशिश के लिए कहिए कंप्यूटर चाल चले।'
  ask_again: '{cause} खेल सुरक्षित है। कृपया फिर पूछिए।'
why:
  move: 'यह चाल वैध नहीं है: {reason}।'
  castling: 'आप कैसलिंग नहीं कर सकते: {reason}।'
  no_square: 'यह वैध नहीं है: {square} कोई घर नहीं है। कॉलम a से h तक हैं, और पंक्तियाँ 1 से 8 तक।'
  empty: '{square} पर कोई मोहरा नहीं है'
  theirs: '{piece} {owner} है, और अब {side} चलेगा'
  other_piece: '{square} पर {piece} है, {said} नहीं'
  not_on_file: '{file} कॉलम में आपका कोई {piece} नहीं है'
  not_on_rank: पंक्ति {rank} में आपका कोई {piece} नहीं है
  not_there: वहाँ आपका कोई {piece} नहीं है
  none_left: आपका कोई {piece} नहीं बचा
  into_check: '{square} पर आपके राजा को शह होगी'
  checked_by: '{piece} आपके राजा को शह दे रहा है'
  pinned: '{piece} बँधा है, आपके राजा को शह हो जाएगी'
  promotion: प्यादा वज़ीर, हाथी, ऊँट या घोड़ा ही बनता है
  en_passant: अभी कोई प्यादा आं पासां से नहीं मारा जा सकता
  no_victim: '{square} पर मारने को कुछ नहीं है'
  other_victim: '{square} पर {piece} है'
  not_last_rank: आखिरी पंक्ति पर पहुँचा प्यादा ही बदलता है
  none_can: आपका कोई {piece} {deed} नहीं सकता
  cannot: '{piece} {deed} नहीं सकता'
  own: '{square} पर आपका ही {piece} है'
  straight: प्यादा तिरछा मारता है, सीधा नहीं
  in_the_way:
    one: रास्ते में {pieces} है
    other: रास्ते में {pieces} हैं
  backwards: प्यादा पीछे नहीं चलता
  too_far: '{piece} {square} तक नहीं पहुँचता। प्यादा एक घर चलता है, पहली चाल में दो'
  diagonal: प्यादा सिर्फ़ मारने के लिए तिरछा चलता है, और {square} खाली है
  moved: आपका राजा या दोनों हाथी चल चुके हैं
  in_check: आपके राजा को शह है
  rook_moved: '{wing} कैसलिंग वाला हाथी चल चुका है या मारा गया है'
  through_check: आपका राजा {square} पर शह से गुज़रेगा
deed:
  reach: '{square} तक पहुँच'
  take: '{victim} मार'
  take_on_file: '{file} कॉलम में {victim} मार'
  anything: कुछ
  promote: बदल
  advance: इतना आगे जा
  move: चल
import:
  either: fen या pgn में से एक भेजिए।
  large_file: उस फ़ाइल में {most} से ज़्यादा अक्षर हैं।
  too_long: इसमें {length} अक्षर हैं; सीमा {most} है।
  not_text: यह टेक्स्ट फ़ाइल नहीं है। PGN या FEN चुनिए।
  positions: इसमें {count} स्थितियाँ हैं। एक बार में एक भेजिए।
  no_turn: इस FEN में बारी नहीं लिखी। मोहरों के बाद w या b जोड़िए।
  bad_fen: 'यह FEN पढ़ा नहीं जा सकता: {cause}।'
  no_game: इस PGN में कोई खेल नहीं है।
  games: इस PGN में {count} खेल हैं। नंबर से एक चुनिए।
  no_such_game: 'खेल {number} नहीं है: इस PGN में {count} हैं।'
  variant: यह खेल {name} है; यहाँ सिर्फ़ सामान्य शतरंज खेली जाती है।
  stray: 'यह PGN पढ़ा नहीं जा सकता: "{word}" कोई चाल नहीं है।'
  brackets: 'यह PGN पढ़ा नहीं जा सकता: कोष्ठक मेल नहीं खाते।'
  no_moves: इस PGN में कोई चाल नहीं है।
  long_game: यह खेल {most} चालों की सीमा से लंबा है।
  ambiguous: 'यह PGN खेला नहीं जा सकता: {side} की चाल {number}, {san}, अस्पष्ट है।'
  illegal: 'यह PGN खेला नहीं जा सकता: {side} की चाल {number}, {san}, वैध नहीं है।'
  passes: 'यह PGN खेला नहीं जा सकता: {side} की चाल {number}, {san}, बारी छोड़ती है।'
  impossible: 'यह स्थिति किसी खेल में नहीं बन सकती: {flaw}।'
  flaw:
    no_white_king: सफ़ेद राजा नहीं है
    no_black_king: काला राजा नहीं है
    kings: राजा बहुत ज़्यादा हैं
    white_pawns: सफ़ेद प्यादे आठ से ज़्यादा हैं
    black_pawns: काले प्यादे आठ से ज़्यादा हैं
    white_pieces: सफ़ेद मोहरे सोलह से ज़्यादा हैं
    black_pieces: काले मोहरे सोलह से ज़्यादा हैं
    back_rank: कोई प्यादा पहली या आखिरी पंक्ति पर है
    opposite_check: जिसने अभी चाल चली, उसी को शह है
    en_passant: कोई प्यादा अभी आं पासां वाले घर से नहीं गुज़रा
    check: कोई चाल यह शह नहीं दे सकती थी
saved: खेल हर चाल के बाद सहेजा जाता है और आपके पिछले खेलों में रहता है। फ़ाइल के लिए शतरंज टैब में सहेजें दबाइए।
file:
  a: अन्ना
  b: बेला
  c: सीज़र
  d: डेविड
  e: ईवा
  f: फ़ेलिक्स
  g: गुस्ताव
  h: हेक्टर
alphabet:
  names: अब मैं फ़ाइलों को {names} कहूँगा।
  letters: अब मैं फ़ाइलों के लिए सादे अक्षर बोलूँगा।
in_line:
  white: '{square} पर सफ़ेद {piece}'
  black: '{square} पर काला {piece}'
threat:
  attacked: '{piece} पर हमला है; हमलावर: {pieces}'
  defended: 'बचाव में: {pieces}'
  undefended: कोई बचाव नहीं
  none: '{side} के किसी मोहरे पर हमला नहीं है।'
  not_on: 'इन पर हमला नहीं है: {pieces}।'
  mate: '{side} की धमकी: {move}।'
you_are: आप {side} हैं, कंप्यूटर के विरुद्ध।
position_set: स्थिति लगा दी गई है।
game_stopped: खेल ख़त्म हो चुका है। {ending} कहिए आगे खेलो, या नया खेल।
playing_on: हम खेल की एक प्रति में आगे खेलते हैं।
playing_on_untimed: हम खेल की एक प्रति में, बिना घड़ी के, आगे खेलते हैं।
played_out: '{ending} कोई चाल बताइए, जैसे चाल दस से खेलो।'
no_such_move: इस खेल में चाल {number} नहीं है।
clock:
  minutes:
    one: '{count} मिनट'
    other: '{count} मिनट'
  seconds:
    one: '{count} सेकंड'
    other: '{count} सेकंड'
  each: घड़ी में हर पक्ष के पास {start} हैं।
  with_increment: घड़ी में हर पक्ष के पास {start} हैं, और हर चाल पर {increment}।
  at_next_move: यह अगली चाल से चलेगी।
  next_game: यह अगले खेल के लिए है।
  limits: घड़ी {least} से {most} तक दे सकती है, और हर चाल पर {increment} तक।
  none: इस खेल में घड़ी नहीं है। चाहिए तो कहिए, दस मिनट की घड़ी लगाओ।
  no_hurry: घड़ी नहीं चल रही और खेल सहेजा हुआ है, जितना चाहें समय लीजिए।
  paused: घड़ी अगली चाल तक रुकी है।
  running: घड़ी चल रही है।
  removed: हम बिना घड़ी के खेलेंगे।
  yours_and_mine: आपके पास {time} हैं, और मेरे पास {others}।
  both: '{side} के पास {time} हैं, और {other} के पास {others}।'
  short: '{side} के पास {time} बचे हैं।'
named:
  current: 'अंग्रेज़ी में इसका नाम है: {name}।'
  left: 'ओपनिंग का अंग्रेज़ी नाम है: {name}। मेरी सूची में यह चाल {number} तक है।'
  unknown: मुझे नहीं पता। यह खेल मेरी ओपनिंग की सूची में नहीं है।
review:
  wait: मैं खेल को शुरू से देखता हूँ।
  no_moves: इस खेल में अभी कोई चाल नहीं हुई। कहिए, मेरा पिछला खेल खोलो।
  none: मुझे {sides:or} की कोई बड़ी ग़लती नहीं मिली।
  count:
    one: '{sides} के लिए एक निर्णायक मोड़ मिला।'
    other: '{sides} के लिए {count} निर्णायक मोड़ मिले।'
  inaccuracy: '{side} की चाल {number}, {move}, सटीक नहीं थी।'
  mistake: '{side} की चाल {number}, {move}, ग़लती थी।'
  blunder: '{side} की चाल {number}, {move}, भारी भूल थी।'
  allowed: 'इससे यह मौक़ा मिला: {move}।'
  better: 'बेहतर था: {move}।'
earlier:
  none: आपका कोई पिछला खेल नहीं है।
  count:
    one: आपका एक पिछला खेल है।
    other: आपके {count} पिछले खेल हैं। सबसे नया पहले।
  numbered: 'खेल {number}: {game}।'
  how: खोलने के लिए कहिए, खेल नंबर एक खोलो।
  no_such:
    one: वह खेल नहीं मिला। आपका एक पिछला खेल है।
    other: वह खेल नहीं मिला। आपके {count} पिछले खेल हैं।
  gone: इस पहचान का आपका कोई खेल नहीं है।
  opened: 'यह रहा खेल: {game}।'
  entry: '{when}, {players}, {moves}, {outcome}'
  today: आज
  yesterday: कल
  on: '{day}'
  between: '{white} बनाम {black}'
  computer: '{side} से, {level} स्तर पर'
  friends: दो खिलाड़ी
  moves:
    one: एक चाल
    other: '{count} चालें'
  unfinished: अधूरा
  drawn: ड्रॉ
  won: आप जीते
  lost: आप हारे
  won_by: '{side} जीता'
open_game:
  read_back: शतरंज खेलना।
new_game:
  read_back: नया खेल शुरू करना।
play_return_game:
  read_back: रंग बदलकर फिर खेलना।
play_again:
  read_back: फिर खेलना।
ask_for_move:
  read_back: चाल चलना।
take_back:
  read_back: आपकी पिछली चाल वापस लेना।
resign:
  read_back: हार मानना।
offer_draw:
  read_back: ड्रॉ का प्रस्ताव।
give_hint:
  read_back: चाल सुझाना।
assess:
  read_back: बताना कि कौन आगे है।
computer_move:
  read_back: कंप्यूटर से चाल चलवाना।
pass_turn:
  read_back: बारी मुझे देना।
set_level:
  read_back: स्तर बदलना।
flip_board:
  read_back: बोर्ड पलटना।
say_turn:
  read_back: बारी बताना।
read_pieces:
  read_back: मोहरे पढ़ना।
read_square:
  read_back: '{square} का मोहरा बताना।'
read_rank:
  read_back: पंक्ति पढ़ना।
say_last_move:
  read_back: पिछली चाल बताना।
read_moves:
  read_back: चालें पढ़ना।
read_captures:
  read_back: मारे गए मोहरे बताना।
say_check:
  read_back: शह बताना।
say_setup:
  read_back: रंग और स्तर बताना।
list_moves:
  read_back: संभव चालें बताना।
list_takings:
  read_back: बताना कि क्या मारा जा सकता है।
switch_sides:
  read_back: पाला बदलना।
set_clock:
  read_back: घड़ी लगाना।
pause_clock:
  read_back: घड़ी रोकना।
start_clock:
  read_back: घड़ी चलाना।
remove_clock:
  read_back: बिना घड़ी के खेलना।
save_game:
  read_back: खेल बाद के लिए रखना।
use_alphabet:
  read_back: फ़ाइलों को अन्ना, बेला आदि कहना।
use_letters:
  read_back: फ़ाइलों को सादे अक्षरों में कहना।
play_on:
  read_back: इस खेल में आगे खेलना।
reopen_game:
  read_back: पिछला खेल खोलना।
