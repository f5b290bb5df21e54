"""Everything that Brawl says to players. A host rewords it with the option `texts`."""

from types import MappingProxyType

from .cast_texts import CAST_TEXTS

TEXTS = MappingProxyType(
    {
        "title": "Brawl",
        # The story
        "story_1": (
            "The tavern has one rule: no fists. Ever since the night of the broken piano, every quarrel in "
            "town has been settled with cards."
        ),
        "story_2": (
            "Rook has won them all. He sits by the door with his boots on the table, and he has just called "
            "your hood ridiculous."
        ),
        "story_3": (
            "Draw cards in turns, and get closer to 21 than your opponent without going over. The loser of "
            "each round takes the difference as damage. Last one standing wins."
        ),
        "skip": "Skip",
        "story": "Story",
        # Menus and endings
        "menu": "Brawl Menu",
        "menu_title": "Pick your fight",
        "menu_hint": "Closest to 21 wins the round, and the loser takes the difference as damage.",
        "campaign": "Campaign",
        "campaign_about": "Beat {fights} enemies, winning new cards as you go. The first fight teaches you.",
        "continue": "Continue",
        "continue_about": "Your campaign with {suit}, at fight {fight} of {fights}.",
        "start_over_title": "Start a new campaign?",
        "start_over_warning": "Your current campaign will be lost.",
        "cancel": "Cancel",
        "start_over": "Start Over",
        "start_over_brief": "Restart",
        "campaign_lost": (
            "Your saved campaign could not be read. It stays in the save until you start another."
        ),
        "duel": "Duel",
        "duel_about": "One long, easy bout against Pip, with {hp} HP each.",
        "even": "Even Duel",
        "even_about": "Odile has your suit and your five specials, with {hp} HP each.",
        "continue_fight": "Round {round}. You have {player} HP against {enemy}.",
        "new_duel_title": "Start a new duel?",
        "new_duel_warning": "Your unfinished duel will be dropped.",
        "fight_lost": "Your saved fight could not be read. It stays in the save until you start another.",
        "trophies": "Trophies: {count} of {most}",
        "trophy_hint": "Finish the campaign to win the trophy of your suit.",
        "purse_hint": "The campaign pays {amount} {currency}, once for each suit.",
        "all_trophies": "You have won the tavern with every suit.",
        "purse_ribbon": "Purse: {amount}",
        "trophy_ribbon": "Trophy won",
        "staked": "For a Stake",
        "staked_about": "Bet {currency} on one hard fight against Rook. A win pays 1 to 1.",
        "suit_title": "Choose a suit",
        "suit_hint": "Your deck is its 13 cards and five specials. Its power works when you win a round.",
        "chip_title": "Choose a chip",
        "chip_hint": "Its power lasts for the whole campaign.",
        "stake_title": "Name your stake",
        "stake_hint": (
            "Rook takes your suit too, and has {enemy} HP against your {player}. A win pays 1 to 1; leaving "
            "concedes."
        ),
        "fight": "Fight",
        "fight_number": "Fight {fight} of {fights}",
        "enemy_facts": "{hp} HP  ·  {suit}: {power}",
        "enemy_facts_plain": "{hp} HP  ·  Thirteen plain cards, and no power",
        "victory": "VICTORY!",
        "champion": "CHAMPION!",
        "defeat": "DEFEAT",
        "prize_hint": "{enemy} is beaten. Take one new card. A held card waits until you play it.",
        "won_fight": "You beat {enemy} in round {round}.",
        "lost_fight": "{enemy} beat you in round {round}.",
        "won_campaign": "Rook is beaten, and the tavern is yours.",
        "lost_campaign": "Your campaign ends at fight {fight} of {fights}.",
        "won_stake": "You win {amount} {currency}.",
        "lost_stake": "You lose your stake of {amount} {currency}.",
        "conceded": "You conceded the fight, and lost your stake of {amount} {currency}.",
        "leave_warning": "Leaving concedes the fight, and Rook keeps your stake of {amount} {currency}.",
        "won_purse": "You take the purse of {amount} {currency}.",
        "won_trophy": "You win the {suit} trophy.",
        "play_again": "Play Again",
        "try_again": "Try Again",
        # A fight
        "hit": "Hit",
        "stand": "Stand",
        "hp": "{hp} / {most}",
        "total": "{total} of {limit}",
        "round": "Round {round}",
        "stake": "Stake: {amount}",
        "player_stood": "You stand",
        "enemy_stood": "Enemy stands",
        "stood_brief": "Stands",
        "stopped": "Stopped",
        "bust": "Bust",
        "extra_mark": "+{amount} added",
        "shield_mark": "Blocks {amount}",
        "fury_mark": "+{amount} damage",
        "peeks_mark": "Peek: {amount}",
        "blocked": "Blocked {amount}",
        "player_deck": "Your deck",
        "enemy_deck": "Enemy deck",
        "player_graveyard": "Your graveyard",
        "enemy_graveyard": "Enemy graveyard",
        "deck_count": "Deck {count}",
        "graveyard_count": "Graveyard {count}",
        "pile_hint": "Point at a card, or move to it, to read what it does.",
        "described": "{name}: {about}",
        "tray": "Held",
        "not_now": "{name} (no use just now)",
        "pile_top": "{pile}: {name} on top",
        "deck_about": "Open it to see which cards are left.",
        "player_suit": "Your suit: {suit}",
        "enemy_suit": "{enemy}'s suit: {suit}",
        "suit_about": "On winning a round: {power}",
        "player_chip": "Your chip: {chip}",
        # What came of a special card
        "player_blow": "The {name} hits for {amount}.",
        "enemy_blow": "{enemy}'s {name} hits you for {amount}.",
        "player_drain": "The {name} hits for {amount}, and you heal {healed}.",
        "enemy_drain": "{enemy}'s {name} hits you for {amount}, and heals {healed}.",
        "player_healed": "You heal {amount}.",
        "enemy_healed": "{enemy} heals {amount}.",
        "player_unhealed": "You had nothing to heal.",
        "enemy_unhealed": "There was nothing to heal.",
        "player_stopped": "You draw no more this round.",
        "enemy_stopped": "{enemy} draws no more this round.",
        "player_unstopped": "You had finished drawing.",
        "enemy_unstopped": "{enemy} had finished drawing.",
        "player_added": "It adds {amount} to your total.",
        "enemy_added": "It adds {amount} to {enemy}'s total.",
        "player_limit": "Your limit is now {amount}.",
        "enemy_limit": "{enemy}'s limit is now {amount}.",
        "player_shield": "You block up to {amount} this round.",
        "enemy_shield": "It blocks up to {amount} this round.",
        "player_fury": "Win this round to deal {amount} more.",
        "enemy_fury": "Losing this round costs you {amount} more.",
        "player_peeks": "Your deck lies face up for {amount} draws.",
        "enemy_trimmed": "{enemy} discards {card}.",
        "player_special": "{name}! {about}",
        "enemy_special": "{enemy} draws {name}! {about}",
        # What came of a round
        "player_ahead": "You win by {lead}",
        "enemy_ahead": "{enemy} wins by {lead}",
        "count_lead": "Lead",
        "count_times": "× {amount}",
        "count_plus": "+ {amount}",
        "count_minus": "− {amount}",
        "count_damage": "Damage",
        "nobody_ahead": "Nobody is hurt",
        "last_round": "Last round: {player} {sign} {enemy}. {outcome}",
        "player_hurt": "You took {amount} damage.",
        "enemy_hurt": "{enemy} took {amount} damage.",
        "nobody_hurt": "Nobody was hurt.",
        "your_turn": "Your turn.",
        # The first fight's lessons
        "lesson_start": "You draw in turns, the enemy first. Press Hit to draw a card, and aim for 21.",
        "lesson_specials": (
            "Five of your cards are specials, which act as they are drawn. Open your deck to read them."
        ),
        "lesson_graveyard": (
            "Played cards lie in the graveyard until the deck runs out, so you can count what is left."
        ),
        "lesson_safe": "No card in your deck can bust you now. Hit.",
        "lesson_soft": (
            "Your ace counts 11, and drops to 1 if you would go over. One more card can't bust you."
        ),
        "lesson_enemy_bust": "The enemy is bust, which counts 0. Stand to deal {damage} damage.",
        "lesson_ahead": "The enemy draws no more, and you lead by {lead}. Stand to deal {damage} damage.",
        "lesson_behind": (
            "Standing now costs you {lead} HP. If you hit, your chance of a bust is {busts} in {cards}."
        ),
        "lesson_risk": (
            "Over {limit} is a bust, which counts {bust_score}. If you hit, your chance of a bust is "
            "{busts} in {cards}."
        ),
        **CAST_TEXTS,
        # Help
        "help_round_title": "A round",
        "help_round": (
            "You and the enemy draw face up from decks of your own, in turns, the enemy first. Hit draws a "
            "card; Stand ends your drawing. Faces count 10, and an ace 11 or 1. Over 21 is a bust, and "
            "counts 0."
        ),
        "help_damage_title": "Damage",
        "help_damage": (
            "When both have stood or bust, the lower total takes the difference as damage. A tie, or two "
            "busts, does nothing. At 0 HP the fight is over, even in mid-round. Healing stops at full HP."
        ),
        "help_cards_title": "Cards",
        "help_cards": (
            "Special cards act when they are drawn. Played cards go to the graveyard, which refills an "
            "empty deck. Point at a card, a suit or a chip, or move to it, to read what it does."
        ),
        "help_suits_title": "Suits, when you win a round",
        "help_campaign_title": "The campaign",
        "help_campaign": (
            "Each fight starts at full HP, and one defeat ends the campaign. A held card is played "
            "when you choose, once a fight, and does not use up your turn. A fight is kept when you leave, "
            "unless it is for a stake."
        ),
    }
)
