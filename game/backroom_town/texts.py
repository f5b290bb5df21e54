"""Every word that the town shows, but for the engine's own.

Where a text has several lines, the speaker picks one of them.
"""

from collections.abc import Callable
from pathlib import Path
from types import MappingProxyType

# Gives the text of a key, with values for its placeholders.
Text = Callable[..., str]


TRANSLATIONS = Path(__file__).with_name("translations")
# Japanese and Chinese are left out, since no font that we ship has their letters.
LANGUAGES = ("en", "de", "es", "fr", "pt-BR", "ru")

TEXTS = MappingProxyType(
    {
        # Menus
        "tagline": "A card table in the back of the shop",
        "play": "Play",
        "continue": "Continue",
        "new_game": "New Game",
        "language": "Language",
        "quit": "Quit",
        "menu": "Menu",
        "pause_menu": "Paused",
        "resume": "Resume",
        "full_screen": "Full Screen",
        "main_menu": "Main Menu",
        "again_ask": "Start again?",
        "again_warning": "Your gold, items and records will be lost, and so will your place on the ladder.",
        "again": "Start Again",
        "keep_playing": "Keep Playing",
        "records_page": "Records",
        "records_played": "Played",
        "records_won": "Won",
        "records_best_streak": "Best streak",
        "records_biggest_win": "Biggest win",
        "records_net": "Net gold",
        # Walking about
        "hint_walk": "Walk with the arrow keys, WASD, a stick or a click. The shopkeeper has a card table.",
        "hint_broke": "Short of gold? Folk drop coins in the square, and Tobin pays for fish from the pond.",
        "talk": "Talk",
        "go_in": "Back Room",
        "go_out": "Go Outside",
        "read": "Read",
        "fish": "Fish",
        "pick_lock": "Pick lock",
        "sleep": "Tavern",
        "sleep_now": "Sleep Until Morning",
        "morning": "Day {day}. Every purse in town is full again.",
        "chest_opened": "The chest held {amount} gold and a potion.",
        "chest_shut": "The chest stays shut. You can try again.",
        # Items
        "item_arrow": "Arrow",
        "item_key": "Key to the Back Room",
        "item_bait": "Bait",
        "item_apple": "Apple",
        "item_potion": "Potion",
        "item_minnow": "Minnow",
        "item_perch": "Perch",
        "item_pike": "Pike",
        "item_koi": "Koi",
        "held_gold": "Gold: {amount}",
        "held_arrow": "Arrows: {count}",
        "held_key": "Key",
        "held_bait": "Bait: {count}",
        "held_apple": "Apples: {count}",
        "held_potion": "Potions: {count}",
        "held_minnow": "Minnows: {count}",
        "held_perch": "Perch: {count}",
        "held_pike": "Pike: {count}",
        "held_koi": "Koi: {count}",
        # The shop
        "shop_buy": "Buy {count} Bait: {amount} gold",
        "shop_bought": "The pond is at the foot of the square, on the right. Bring me what you catch!",
        "shop_too_poor": "No gold, no bait. But you can dig for worms at the pond, for nothing.",
        "shop_sell": "Sell",
        "shop_sell_all": "Sell All: {amount} gold",
        "shop_sold": "Here is {amount} gold for the lot.",
        "shop_prices": "You have nothing that I buy. I pay {minnow} for a minnow, {perch} for a "
        "perch, {pike} for "
        "a pike and {koi} for a koi; {apple} for an apple, and {potion} for a potion.",
        "prizes": "Prize Counter",
        "prizes_about": "Backs and felts show at the Blackjack and poker tables; the pixel look in "
        "every game.",
        "prizes_holdings": "Gold: {amount}   ·   Arrows: {arrows}  (win a Blackjack bet of {bet} or "
        "more to earn one)",
        "prizes_gold": "{amount} gold",
        "prizes_arrows": "{amount} arrows",
        "prizes_use": "Use",
        "prizes_in_use": "In Use",
        "prizes_ask": "{prize}: buy it?",
        "prizes_cost": "It costs {price}, and Tobin takes nothing back.",
        "prizes_yes": "Buy",
        "prizes_no": "Not Now",
        "prize_koi_back": "Koi Back",
        "prize_moon_back": "Moon Back",
        "prize_fletcher_back": "Fletcher Back",
        "prize_pixel_look": "Pixel Look",
        "prize_meadow_felt": "Meadow Felt",
        "prize_claret_felt": "Claret Felt",
        "prize_midnight_felt": "Midnight Felt",
        "prize_charcoal_felt": "Charcoal Felt",
        # Any dealer, and the ladder
        "play_game": "Play {title}",
        "talk_purse": "Purse: {amount} gold",
        "talk_bets": "Bets of {min_bet} to {max_bet}",
        "talk_blinds": "Blinds of {small_blind} and {big_blind}; bring {min_buy_in} or more",
        "talk_up": "You are {amount} gold up. Well played!",
        "talk_down": "You are {amount} gold down.",
        "talk_even": "Neither richer nor poorer. Anything else?",
        "talk_cleaned_out": "You have cleaned me out. Take a bed at the tavern, and I'll have gold "
        "again by morning.",
        "goal_next": "Next: {goal}",
        "wish_granted": "Just what {name} asked for! You get {gift} gold, and the next table is open.",
        "ladder": "The Ladder",
        "ladder_about": "Do what a dealer asks, or win their whole purse, and the next table opens.",
        "ladder_beaten": "Done",
        "ending": "The Back Room Is Yours",
        "ending_story": "Rook looks at the cards for a long while. Then he laughs, takes the key "
        "from his neck, "
        "and slides it across the felt. Bram stands everybody a drink, and even Marta smiles.\n"
        "From tonight, the chair under the red curtain is yours. The tables stay open.",
        "ending_tally": "Day: {day}   ·   Rounds played: {rounds}   ·   Gold: {amount}",
        # Tobin, the shopkeeper
        "tobin_hello": "Welcome! My green door leads to the back room, but nobody there deals to a stranger. "
        "Show me that you can play, and I'll put in a word.",
        "tobin_friend": "My best customer! The back room is through the green door. Or a hand with me first?",
        "tobin_goal": "Win {count} hands of Blackjack at Tobin's counter ({done}/{count})",
        "tobin_thanks": "You'll do! Take {gift} gold, and see Bram in my back room.",
        "tobin_chatter": "Bait! Prizes! A hand of Blackjack!\nI pay well for a koi.",
        "tobin_on_greeting": "Mind the apples.\nOne deck, and no tricks.",
        "tobin_on_won": "There goes my margin.\nNicely done!\nSpend it here, I hope.",
        "tobin_on_lost": "Thank you for your custom.\nNo refunds, I'm afraid.",
        "tobin_on_pushed": "No sale.",
        "tobin_on_natural": "Straight off the shelf!",
        "tobin_on_bust": "One too many.",
        "tobin_on_broke": "Look for coins in the square.",
        "tobin_on_empty": "That was the whole till!",
        # Bram, the miller
        "bram_closed": "Any friend of Tobin's may spin my wheel. Are you a friend of Tobin's? Go "
        "and ask him!",
        "bram_hello": "Give her a spin! Though what I really want is to hear that there's still a "
        "koi in that "
        "pond. Land one, and I'll tell Odo you're all right.",
        "bram_friend": "The angler! Sit down, the wheel is warm.",
        "bram_goal": "Land a koi at the pond, for Bram",
        "bram_thanks": "Not a crumb left! Take {gift} more, and go and bother Odo.",
        "bram_chatter": "Round and round she goes!\nI saw a koi once. This big!",
        "bram_on_greeting": "I built her from a mill wheel.",
        "bram_on_won": "Ha! Good for you!\nShe likes you.",
        "bram_on_lost": "Grist to the mill.\nClouds again!",
        "bram_on_pushed": "Round, and back again.",
        "bram_on_crown": "The crown! And a worm, for luck.",
        "bram_on_broke": "Try the pond. Fish are free.",
        "bram_on_empty": "Ground to nothing!",
        # Odo, the monk
        "odo_closed": "All in good time. Bram has something to ask of you first.",
        "odo_hello": "Stud is a lesson in letting go. Fold what is poor, stay with what is good, and I shall "
        "speak to Vesper.",
        "odo_friend": "Peace be with you. The roof still needs mending, if you care to lose a little.",
        "odo_goal": "Win {count} hands of Stud at Odo's table ({done}/{count})",
        "odo_thanks": "You have learned. Take {gift} gold, and go to Vesper.",
        "odo_chatter": "It is all for the abbey roof.\nI was not asleep. I was praying.",
        "odo_on_greeting": "Sit. There is no hurry.",
        "odo_on_won": "A small miracle.\nPatience is rewarded.",
        "odo_on_straight": "The straight and narrow! Have a potion.",
        "odo_on_lost": "One more slate for the roof.\nThis too shall pass.",
        "odo_on_pushed": "All is in balance.",
        "odo_on_folded": "There is wisdom in that.\nLet it go.",
        "odo_on_broke": "Poverty is a virtue.",
        "odo_on_empty": "So much for the roof.",
        # Vesper, the masked dealer
        "vesper_closed": "I don't know you. When Odo does, I may.",
        "vesper_hello": "Three kinds of Blackjack, and you may pick. I only play with the lucky, so "
        "show me a "
        "few naturals. The open table has none.",
        "vesper_friend": "The lucky one. Pick your table.",
        "vesper_goal": "Win with {count} naturals at Vesper's Blackjack ({done}/{count})",
        "vesper_thanks": "Lucky indeed. Here is {gift}. Marta is expecting you.",
        "vesper_chatter": "No, the mask stays on.\nWatch my hands, if it helps.",
        "vesper_on_greeting": "Shall we?",
        "vesper_on_won": "I allowed that.\nEnjoy it while it lasts.",
        "vesper_on_lost": "How sad.\nMine, I think.",
        "vesper_on_pushed": "How dull.",
        "vesper_on_natural": "Now that is luck.\nOh, very pretty.",
        "vesper_on_surrendered": "Leaving so soon?",
        "vesper_on_broke": "Come back with gold.",
        "vesper_on_empty": "Well. That is new.",
        # Marta, and the three who play at her table
        "marta_closed": "This is a serious table. Satisfy Vesper, and then we shall see.",
        "marta_hello": "I keep the books, and these three play. Take enough pots from them, by fair cards or "
        "by bluff, and I shall write you in for Rook.",
        "marta_friend": "Your account is in good order. Do sit.",
        "marta_goal": "Win {count} pots at Marta's Hold'em ({done}/{count})",
        "marta_thanks": "It adds up. {gift} gold, and Rook will see you now.",
        "marta_chatter": "Elbows off the felt, Juno.\nEvery coin is written down.",
        "marta_on_greeting": "Sit up straight.",
        "marta_on_all_in": "Duly noted.",
        "marta_on_broke": "I give no credit.",
        "marta_on_empty": "The books are closed.",
        "juno_chatter": "Raise! What have I got?\nI've lost better ships than this.",
        "juno_on_wins": "Haul it aboard!\nPlunder!",
        "juno_on_steals": "Struck your colours?\nNot a shot fired.",
        "juno_on_loses": "Holed!\nJust a squall.",
        "juno_on_bust": "Sunk with all hands.",
        "hilda_chatter": "I'll call. I always call.\nWho bent this card? Oh. Me.",
        "hilda_on_wins": "Struck while it was hot!\nSolid iron.",
        "hilda_on_steals": "Nobody? Really?",
        "hilda_on_loses": "I had to see it.\nHit my thumb there.",
        "hilda_on_bust": "Back to the forge.",
        "odile_chatter": "I can wait, dear.\nThe tea leaves said fold.",
        "odile_on_wins": "Slow brews are best.\nThank you, dear.",
        "odile_on_steals": "Very wise, dear.",
        "odile_on_loses": "A bitter cup.\nI shall remember that.",
        "odile_on_bust": "Not a drop left.",
        # Rook
        "rook_closed": "Nobody sits with me until Marta has written them in. Work your way up, "
        "little archer.",
        "rook_hello": "So you've come for my chair. Fight through Brawl's campaign and beat me at the end of "
        "it, or take my whole purse in fights for a stake.",
        "rook_friend": "It's your room now. But I'll have that key back one day. Another fight?",
        "rook_goal": "Beat Rook at the end of Brawl's campaign",
        "rook_thanks": "The key is yours, and {gift} gold.",
        "rook_chatter": "Nobody has ever taken this chair.\nIs that the best this town has?",
        "rook_on_broke": "The campaign costs nothing.",
        "rook_on_empty": "My last coin. Well, well.",
        # Pip, at the tavern; and the Vanes, who deal any minigame that is not ours
        "pip_hello": "There's a bed in the hayloft, and it's free if you don't mind the horse. By morning, "
        "everybody's purse is full again.",
        "pip_chatter": "Beds! Nearly no fleas!\nThey say Rook has never lost.",
        "vane_hello": "A novelty from abroad, for which my family has the sole licence. Do try it.",
        "vane_chatter": "All the rage in the capital.\nNo two Vanes are alike.",
        "vane_on_greeting": "Charmed.",
        "vane_on_won": "How vexing.\nBeginner's luck.",
        "vane_on_lost": "Delicious.\nAs foreseen.",
        "vane_on_broke": "Quite drained, I see.",
        "vane_on_empty": "You have bled me dry.",
        # The save. A cause is in English.
        "save_unreadable": "{file} can't be opened: {cause}. It is left as it is.",
        "save_damaged": "{file} is damaged: {cause}.",
        "save_kept": "It is kept as {copy}.",
        "save_left": "It is left as it is, and this game will not be saved.",
        "save_missing": "{file} is missing.",
        "save_from_copy": "The last good copy has been opened.",
        "save_no_copy": "There is no good copy, so this is a new game.",
        "save_round_lost": "The open round in {file} can't be resumed. It is kept as {copy}.",
        "save_in_use": "Another copy of Backroom is using this save.",
        "save_forbidden": "You can play, but this game will not be saved.",
        "save_failed": "The game can't be saved to {file}: {cause}. You can play on.",
        "save_works": "The game is being saved again.",
    }
)
