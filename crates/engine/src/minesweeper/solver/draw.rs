//! A layout drawn at random from a circuit that has been counted.
//!
//! It walks down from the whole frontier. At each node it picks a link and a split of the node's
//! mines, in proportion to the layouts that they stand for, so every layout is equally likely.

use rand::{Rng, RngExt};

use super::circuit::{Circuit, Counter, Link};
use super::weight::Weight;

/// The mines of each group. `counter` must have run on `circuit`, with the mine total.
pub fn mines_by_group<W: Weight>(
    counter: &Counter<W>,
    circuit: &Circuit,
    rng: &mut dyn Rng,
) -> Vec<u8> {
    let place = |node: u32, mines: u16| {
        let node = circuit.nodes[node as usize];
        node.counts().nth(mines.checked_sub(node.fewest)?.into())
    };
    let layouts = |node, mines| place(node, mines).map_or(W::default(), |at| counter.inside[at]);

    // The mines of each node that is part of the layout.
    let mut chosen = vec![None; circuit.nodes.len()];
    let root = circuit.nodes[chosen.len() - 1];
    let totals = (root.fewest..).zip(root.counts());
    chosen[circuit.nodes.len() - 1] =
        pick(totals.map(|(mines, at)| (mines, counter.inside[at] * counter.outside[at])), rng);

    for links in circuit.links.chunk_by(|one, other| one.joined == other.joined).rev() {
        let Some(mines) = chosen[links[0].joined as usize] else { continue };
        let splits = links.iter().flat_map(|&link| {
            let left = circuit.nodes[link.left as usize];
            (left.fewest..=left.most.min(mines)).map(move |share| {
                ((link, share), layouts(link.left, share) * layouts(link.right, mines - share))
            })
        });
        if let Some((Link { left, right, .. }, share)) = pick(splits, rng) {
            (chosen[left as usize], chosen[right as usize]) = (Some(share), Some(mines - share));
        }
    }
    // The leaves are in the order of their groups, and each group has one in the layout.
    let leaves = circuit.leaves.iter().zip(chosen);
    leaves.filter_map(|(leaf, chosen)| chosen.and(Some(leaf.mines))).collect()
}

/// One of `choices`, in proportion to its weight. Rounding never picks one of no weight.
fn pick<T, W: Weight>(
    choices: impl Iterator<Item = (T, W)> + Clone,
    rng: &mut dyn Rng,
) -> Option<T> {
    let mut all = W::default();
    choices.clone().for_each(|(_, weight)| all += weight);
    let (mut left, mut picked) = (rng.random::<f64>(), None);
    for (choice, weight) in choices.filter(|(_, weight)| !weight.is_zero()) {
        (left, picked) = (left - weight.share_of(all), Some(choice));
        if left < 0.0 {
            break;
        }
    }
    picked
}
