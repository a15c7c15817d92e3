### What the rulebook's search knows of the language. Nobody reads these: write what children type, not a translation.

# Words that say nothing about the topic.
search-fillers =
    a an the is are was were be been am do does did can could may might should would will shall i me my mine you your we
    us our it its he she his her him they them their this that these those there to of on in at for with and or if
    so as by from about what whats when why how which please tell happens happen mean means meaning rule rules chess
    allowed allow ok okay gets got have has had just also still then than some thing guy u im ive work works like ever
search-endings = s es ed ing d er ly
# A line for each meaning. The first word stands for the others.
search-synonyms =
    knight horse horsey horsie horsy pony night nite knite
    pawn prawn pon pawm porn soldier
    rook tower rock turret ruk
    castle castling castled casling casel castel cassle rochade
    queen lady kween
    bishop
    king
    piece peice peace men man figure chessmen
    move go goes going went walk moving step travel run
    capture take taking took taken eat ate eaten kill capturing attack hit steal knock beat die dies
    back backward backwards reverse retreat behind
    sideways side sidewards
    forward ahead straight front infront
    diagonal slanted slanting slant
    jump hop leap skip over through thru
    two 2 second double twice another extra more multiple both
    three 3 third thrice threefold
    fifty 50 75 seventy
    one 1
    first start begin beginning
    end last final opposite far
    become turn change changing swap switch trade exchange transform upgrade evolve
    promotion promote promoting queening crowned
    underpromotion underpromote
    checkmate mate checkmated mated
    check chek
    stalemate
    draw tie tied drawn
    win winner winning won
    lose loser losing lost loose
    resign giveup surrender quit forfeit concede
    cant cannot not no never dont doesnt wont nowhere without nothing
    stuck trapped blocked
    only alone lone bare left
    repeat repetition same again perpetual
    enpassant passant passing pasant onpassant enpassent
    clock timer time flag minutes
    setup arrange arrangement place put belong layout
    board chessboard
    square box tile space field spot
    colour color
    white light
    black dark
    worth value point valuable cost
    strong strongest best powerful good better
    write writing notation record scoresheet letter
    touch touched touchmove adjust jadoube
    undo takeback redo mistake accident accidentally oops
    illegal wrong cheat cheating
    clean wash wipe dirty care wet polish water sun store
    look looks called name recognise recognize difference apart
    tall tallest big biggest
    small little smallest tiny
    pin pinned
    protect defend guard safe
    escape save out away rescue
    next beside near touching together
    own myself teammate
    must forced compulsory need
    many much number count
    aim goal object purpose
    960 chess960 fischer random freestyle shuffle
    tip advice strategy trick
# For each rule, groups of words that together ask for it.
search-asked =
    aim: aim, win, win game, game end, game over, play, point game
    board: board, many square, square board, file, rank, row, column, corner, white corner, white right, way board, board round, board way round, square look, 64, a1, e4, number board, letter board
    setup: setup, where queen, where king, where rook, where bishop, where knight, where piece, where pawn, where piece move, where queen move, where king move first, setup board, setup piece, first position, queen colour, queen own colour, queen white square, queen black square, queen sideways move, king sideways move, king right, queen right, where first, kings bishop queen, order
    turns: who first, who move first, white first, black first, white move first, black move first, whose turn, pass, jump turn, miss turn, must move, two move, move two piece, move two row, who white, zugzwang
    notation: write, write move, x, nf3, o, 0, k, q, n, symbol, plus, hashtag
    king: king, king move, king capture, king back, king next king, king next, two king, two king next, king touch, king two square, king capture queen, king jump, king many square, king move check, king end, king protect capture
    queen: queen, queen move, queen jump, queen move back, queen move knight, queen capture, queen many square, queen jump piece
    rook: rook, rook move, castle move, rook jump, castle jump, rook diagonal, castle diagonal, castle move diagonal, rook back, castle back, castle move back, rook capture, rook sideways, rook many square, rook jump piece
    bishop: bishop, bishop move, bishop jump, bishop colour, bishop become colour, bishop back, bishop forward, bishop capture, diagonal, piece move diagonal, bishop jump piece, two bishop colour
    knight: knight, knight move, l, l shape, jump, jump piece, who jump, knight jump, knight back, knight capture, knight jump own piece, knight jump capture
    pawn: pawn, pawn move, pawn back, pawn move back, pawn sideways, pawn two, pawn two square, pawn move two, pawn first move, pawn capture, pawn capture forward, pawn capture back, pawn diagonal, pawn forward, pawn stuck, pawn jump, pawn many square, small move, small one move, pawn capture queen, two square first
    capturing: capture, capture piece, capture own, capture own piece, must capture, capture two, two piece repeat square, piece repeat square, land, capture two piece
    check: check, say check, must say check, escape check, king check, king danger, block, block check, stop check, two check, forget check, king escape, cant see check, check capture, many check
    pin: pin, own king check, move own check, own check, shield, cant move piece, piece protect king, move piece king check
    checkmate: checkmate, king stuck, king cant escape, check cant move, king check cant move, check checkmate, look check checkmate, say checkmate, check cant escape
    castling: castle, king rook, king become rook, king become castle, king rook move, king rook next, king castle, king rook repeat, long castle, short castle, kingside, queenside, castle queen sideways, castle two, rook first castle, rook first, special move, king rook become setup
    no-castling: cant castle, castle check, castle jump check, castle escape check, castle after, castle king move, castle after king move, castle after rook move, castle already, castle between, castle capture, castle rook capture, castle piece way
    en-passant: enpassant, ep, pawn capture next, pawn capture sideways, pawn next pawn two, pawn pass, pawn past, french, pawn weird, pawn special, pawn capture pawn two square, pawn capture empty
    promotion: promotion, pawn end, pawn other sideways, pawn reach, pawn reach other sideways, pawn end board, pawn top, pawn across, pawn become, pawn queen, pawn become queen, pawn become king, two queen, three queen, many queen, new queen, get queen back, queen back lose, queen back pawn, piece back, nine queen, stay pawn, three rook, three knight, spare queen
    under-promotion: underpromotion, under promotion, promotion knight, promotion rook, promotion bishop, pawn become knight, pawn become rook, pawn become bishop, pawn become castle, instead queen, less queen, must queen, promotion cant queen, must become queen
    chess960: 960, mix piece
    stalemate: stalemate, draw, cant move, king cant move, cant move left, king cant move isnt check, king cant move but check, nobody win, cant legal move, half, stuck
    dead-position: dead, insufficient, insufficient material, enough piece, only king, only two king, king against king, king vs king, king bishop only, king knight only, checkmate only bishop, checkmate only knight, nobody checkmate
    fifty-moves: fifty, fifty move, many move, many move draw, many move only king, move limit, forever, long game, 16 move, 20 move, 21 move, 25 move
    repetition: repeat, repeat move, three clock, repeat position, repeat three, back forth, back forward, check repeat, keep check, five clock
    few-pieces: few, few piece, schmidt, king queen against king
    agreement: agree, offer, offer draw, ask draw, agree draw, want draw
    phases: opening, middlegame, endgame, middle, centre, center, strong first move, strong first, phase, tip, strong
    material: worth, many worth, piece worth, queen worth, rook worth, bishop worth, knight worth, pawn worth, king worth, many worth queen, strong piece, bishop strong knight, rook strong, material, important
    castle-early: castle early, king protect, castle strong, hide king, keep king protect
    open-lines: open, open file, open line, rook strong where
    protect: protect, protect piece, lose piece, hanging, blunder, keep lose, stop lose
    resigning: resign, give, stop play, king down, king fall, king lay, king tip, king capture jump, want stop, shake
    clock: clock, clock escape, clock move escape, long think, long become, pause, slow
    manners: touch, touch piece, touch move, touch must move, undo, capture back move, capture move back, become mind, let move, illegal, illegal move, referee, arbiter, talk
    care: clean, clean board, clean piece, wood, wooden, look after, cloth
    box-contents: many piece, many pawn, many rook, many bishop, many knight, missing, missing piece, contents, 32, 16, sixteen, inside, set many
    box-pieces: look, piece look, look king queen, look bishop pawn, one king, one queen, one bishop, king queen, bishop pawn, cross, crown, hat, pointy, slit, tall, tall piece, look knight, look rook, look castle, look bishop, look king, look queen, look pawn, small look
    box-setup: setup right, setup correct, setup illegal, board right, board illegal, setup board right
