//! What a rota must cover, and who there is to cover it. Hours count from the task's first.

/// Some posts, and the crews that can fill them.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// How many hours there are to cover. It is a week at most.
    pub hours: usize,
    /// Whether they go round, so that a shift which passes the last runs into the first.
    pub repeats: bool,
    /// For each post, the people that it needs in each hour.
    pub needs: Vec<Vec<u32>>,
    /// Who there is.
    pub crews: Vec<Crew>,
    /// What all of them work by.
    pub terms: Terms,
}

/// People who can fill the same posts. They may change post from hour to hour.
#[derive(Clone, Debug, PartialEq)]
pub struct Crew {
    /// By their places in [`Task::needs`].
    pub posts: Vec<usize>,
    /// For an hour.
    pub wage: f64,
    /// How many they are, if that is limited.
    pub count: Option<u32>,
}

/// The limits on shifts.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    /// In hours.
    pub lengths: Vec<u8>,
    /// Whether a shift may start in each of the first 24 hours, and so in each later day's.
    pub may_start: [bool; 24],
    /// The least hours between one person's shifts.
    pub rest: u8,
    /// The most shifts that one person works.
    pub most_shifts: u8,
}

/// Some people who work the same hours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shift {
    /// It is before the first hour only if the task does not repeat, and starts are limited.
    pub start: i64,
    /// How long it is.
    pub hours: u8,
    /// By its place in [`Task::crews`].
    pub crew: usize,
    /// How many work it.
    pub count: u32,
}

/// An hour in which a post cannot be filled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shortage {
    /// Which hour.
    pub hour: usize,
    /// By its place in [`Task::needs`].
    pub post: usize,
    /// Whether no shift at all can be under way then.
    pub is_unreachable: bool,
}

impl Task {
    /// The start and the length of each shift that could be worked.
    pub(crate) fn possible_shifts(&self) -> impl Iterator<Item = (i64, u8)> {
        let Terms { lengths, may_start, .. } = &self.terms;
        let may_be_early = !self.repeats && may_start.contains(&false);
        lengths.iter().flat_map(move |&length| {
            let first = if may_be_early { 1 - i64::from(length) } else { 0 };
            let starts = first..self.hours as i64;
            starts
                .filter(|start| may_start[start.rem_euclid(24) as usize])
                .map(move |it| (it, length))
        })
    }

    /// Those of the task's hours that are in a stretch.
    pub fn hours_in(&self, start: i64, length: u8) -> impl Iterator<Item = usize> + use<> {
        let (count, repeats) = (self.hours as i64, self.repeats);
        let hours = (start..start + i64::from(length))
            .map(move |hour| if repeats { hour % count } else { hour });
        hours.filter(move |hour| (0..count).contains(hour)).map(|hour| hour as usize)
    }

    /// The first hour that no shift reaches, or that needs more people than there are.
    pub(crate) fn plain_shortage(&self) -> Option<Shortage> {
        let mut is_reached = vec![false; self.hours];
        for (start, length) in self.possible_shifts() {
            self.hours_in(start, length).for_each(|hour| is_reached[hour] = true);
        }
        let able = |post: usize| -> Option<u32> {
            self.crews.iter().filter(|crew| crew.posts.contains(&post)).map(|it| it.count).sum()
        };
        let able: Vec<_> = (0..self.needs.len()).map(able).collect();
        (0..self.hours).find_map(|hour| {
            let most = |post: usize| if is_reached[hour] { able[post] } else { Some(0) };
            let is_short = |&post: &usize| most(post).is_some_and(|it| it < self.needs[post][hour]);
            let post = (0..self.needs.len()).find(is_short)?;
            Some(Shortage { hour, post, is_unreachable: !is_reached[hour] })
        })
    }

    /// The crews in sets that share no post. Solving those apart is far quicker.
    pub(crate) fn independent_crews(&self) -> Vec<Vec<usize>> {
        let mut sets: Vec<Vec<usize>> = Vec::new();
        for (index, crew) in self.crews.iter().enumerate() {
            let shares =
                |&other: &usize| self.crews[other].posts.iter().any(|it| crew.posts.contains(it));
            let joined = sets.extract_if(.., |set| set.iter().any(shares));
            let joined = joined.flatten().chain([index]).collect();
            sets.push(joined);
        }
        sets
    }
}
