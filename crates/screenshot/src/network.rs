//! The layers of a small convolutional network, as `training/train.py` writes them.

/// A square image of which only the values other than 0 are kept. Most are 0 after a layer, and
/// skipping them is most of the network's speed.
pub struct Activations {
    side: usize,
    /// Pixel by pixel, each value with its channel.
    values: Vec<(u16, f32)>,
    /// Where each pixel's values start, and where the last one's end.
    starts: Vec<usize>,
}

impl Activations {
    /// The image with these pixels, row by row.
    pub fn new<const N: usize>(side: usize, pixels: impl Iterator<Item = [f32; N]>) -> Activations {
        let (mut values, mut starts) = (vec![(0, 0.0); side * side * N], vec![0]);
        let mut end = 0;
        for pixel in pixels {
            for (channel, value) in (0..).zip(pixel) {
                // Overwriting a 0 is quicker than a branch that can't be foretold.
                values[end] = (channel, value);
                end += usize::from(value != 0.0);
            }
            starts.push(end);
        }
        Activations { side, values, starts }
    }

    fn at(&self, x: usize, y: usize) -> &[(u16, f32)] {
        let pixel = y * self.side + x;
        &self.values[self.starts[pixel]..self.starts[pixel + 1]]
    }
}

/// A convolution from `IN` channels to `OUT`.
pub struct Layer<const IN: usize, const OUT: usize> {
    kernel: usize,
    stride: usize,
    padding: usize,
    bias: [f32; OUT],
    taps: Vec<[[f32; OUT]; IN]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// Takes the layer's numbers off the front of `file`.
    pub fn take(file: &mut &[u8], kernel: usize, stride: usize, padding: usize) -> Self {
        let mut take = |count| file.split_off(..count).expect("the weights fit the layers");
        let [scales, bias] = [(); 2].map(|()| -> [f32; OUT] {
            let numbers = take(4 * OUT).as_chunks().0;
            std::array::from_fn(|i| f32::from_le_bytes(numbers[i]))
        });
        let scaled = |row: &[u8]| std::array::from_fn(|i| f32::from(row[i] as i8) * scales[i]);
        let taps = (0..kernel * kernel).map(|_| [(); IN].map(|()| scaled(take(OUT)))).collect();
        Layer { kernel, stride, padding, bias, taps }
    }

    /// The layer's output, with what is negative made 0.
    pub fn apply(&self, input: &Activations) -> Activations {
        let side = (input.side + 2 * self.padding - self.kernel) / self.stride + 1;
        let pixels = (0..side * side).map(|i| self.sums(input, i % side, i / side));
        Activations::new(side, pixels.map(|sums| sums.map(|sum| sum.max(0.0))))
    }

    /// The output of a last layer, as chances that add up to 1.
    pub fn chances(&self, input: &Activations) -> [f32; OUT] {
        let sums = self.sums(input, 0, 0);
        let most = sums.into_iter().fold(f32::MIN, f32::max);
        let weights = sums.map(|sum| (sum - most).max(-30.0).exp());
        let total: f32 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }

    fn sums(&self, input: &Activations, x: usize, y: usize) -> [f32; OUT] {
        let reach = |at: usize| {
            let places = (0..self.kernel).map(move |tap| (tap, at * self.stride + tap));
            let places = places.map(|(tap, place)| (tap, place.wrapping_sub(self.padding)));
            places.filter(|&(_, place)| place < input.side)
        };
        let mut sums = self.bias;
        for (row, y) in reach(y) {
            for (column, x) in reach(x) {
                let tap = &self.taps[row * self.kernel + column];
                for &(channel, value) in input.at(x, y) {
                    for (sum, weight) in sums.iter_mut().zip(&tap[usize::from(channel)]) {
                        *sum += value * weight;
                    }
                }
            }
        }
        sums
    }
}
