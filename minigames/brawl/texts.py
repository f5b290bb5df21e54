"""Everything that Brawl says to players. A host rewords it with the option `texts`."""

from types import MappingProxyType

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
        "campaign_lost": (
            "Your saved campaign could not be read. It stays in the save until you start another."
        ),
        "duel": "Duel",
        "duel_about": "One long bout against Pip, with {hp} HP each.",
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
        "player_special": "{name}! {about}",
        "enemy_special": "{enemy} draws {name}! {about}",
        "player_ahead": "You win by {lead}",
        "enemy_ahead": "{enemy} wins by {lead}",
        "raised": "{verdict}, raised to {damage}",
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
        # Cards
        "plain_about": "Worth {points}.",
        "ace_about": "Worth 11, or 1 if 11 would bust the hand.",
        "special_about": "Worth {points}. {about}",
        "held_about": "Held; once per fight. {about}",
        "plain_name": "{rank} of {suit}",
        "rank_ace": "A",
        "rank_jack": "J",
        "rank_queen": "Q",
        "rank_king": "K",
        "stop": "Stop",
        "stop_about": "The opponent draws no more this round.",
        "plus_two": "+2",
        "plus_two_about": "Adds {amount} to the opponent's total, even after they stand.",
        "fool": "The Fool",
        "fool_about": "This hand's limit is {amount} higher.",
        "aggie": "Aggie",
        "aggie_about": "Heals {amount}.",
        "joker": "Joker",
        "joker_about": "Deals 1 to {amount} damage.",
        "dagger": "Dagger",
        "dagger_about": "Deals {amount} damage.",
        "shield": "Shield",
        "shield_about": "Blocks up to {amount} damage if this round is lost.",
        "leech": "Leech",
        "leech_about": "Deals {amount} damage, and heals as much.",
        "ember": "Ember",
        "ember_about": "Deals {amount} more damage if this round is won.",
        "nudge": "Nudge",
        "nudge_about": "Adds up to {amount} to your total, but never past 21.",
        "trim": "Trim",
        "trim_about": "Discards the enemy's last card, unless bust.",
        "salve": "Salve",
        "salve_about": "Heals {amount}.",
        "peek": "Peek",
        "peek_about": "Shows your next card, for {amount} draws.",
        # Suits and chips
        "clubs": "Clubs",
        "clubs_about": "Deal 1.5 times the damage, rounded up.",
        "spades": "Spades",
        "spades_about": "Deal double damage with exactly 21.",
        "hearts": "Hearts",
        "hearts_about": "Heal half of the damage dealt, rounded down.",
        "diamonds": "Diamonds",
        "diamonds_about": "Heal 21 with exactly 21.",
        "iron": "Iron",
        "iron_about": "Take {amount} less damage from each round that you lose.",
        "fang": "Fang",
        "fang_about": "Deal {amount} more damage with each round that you win.",
        "clover": "Clover",
        "clover_about": "Your bust counts {amount} in place of 0.",
        "vigour": "Vigour",
        "vigour_about": "Start each fight with {amount} more HP.",
        # People
        "player": "You",
        "pip": "Pip",
        "pip_about": "The farmhand plays on a whim. The lower his total, the likelier he is to hit.",
        "marta": "Marta",
        "marta_about": "The smith hits until she has 18, whatever you do. She busts often, and strikes hard.",
        "odile": "Odile",
        "odile_about": "The herbalist stands on 15, and lets her cards wear you down.",
        "vane": "Vane",
        "vane_about": "The count counts cards. He hits only while two in three of them are safe.",
        "rook": "Rook",
        "rook_about": "The champion watches your hand, and weighs every card that he might draw.",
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
            "empty deck. Open any deck or graveyard to read its cards."
        ),
        "help_suits_title": "Suits, when you win a round",
        "help_campaign_title": "The campaign",
        "help_campaign": (
            "Each fight starts at full HP, and one defeat ends the campaign. It is kept when you leave. A "
            "held card is played when you choose, once a fight, and does not use up your turn."
        ),
    }
)
